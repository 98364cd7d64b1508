language: en
kind: detail
template: |
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head><title>Job Description - {{title}} ({{num}})</title></head><body><div id="brand"><img src="/hdr.gif" alt="Aldergate Health System">{% for x in ['About Us', 'Our Hospitals', 'Benefits', 'Nursing'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</div><form id="ftf" method="post"><div class="hdrpanel"><span>Welcome. You are not signed in.</span> {% for x in ['My Account Options', 'My Job Cart', 'Sign In'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</div><ul class="tabs">{% for x in ['Job Search', 'My Jobpage'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul><h1 class="hidden-aud">Beginning of the main content section.</h1><a href="#">Return to the home page</a> <a href="#">Printable Format</a><div class="pager">Job 3 out of 214 <a>Previous</a> <a>Next</a></div><input type="button" value="Apply Online"><input type="button" value="Add to My Job Cart"><table id="reqIface.descReq" class="tbllist" role="presentation"><tr><td><div class="editblock"><div class="lnpanel"><span class="subttl">Job Description</span></div><div id="reqIface.ID1380.row1" class="lnpanel"><span id="reqIface.ID1402.row1" class="ttlpage">{{title}}</span><span class="ttlpage">&nbsp;-&nbsp;</span><span class="ttlpage">(</span><span class="ttlpage">{{num}}</span><span class="ttlpage">)</span></div><!--[-->{% for a,b in [('Description',body),('Qualifications',quals)] %}<div class="lnpanel"><h2 class="nochg-inline"><span class="subttl">{{a}}</span></h2><span class="blk">&nbsp;</span></div><div class="lnpanel"><span id="reqIface.ID15{{loop.index}}2.row1" class="txt">{{b}}</span></div>{% endfor %}<!--]-->{% for a,b in facts %}<div id="reqIface.ID17{{loop.index}}0.row1" class="lnpanel"><span class="subttl">{{a}}</span><span class="inl">:</span><span>&nbsp;</span><span class="txt">{{b}}</span></div>{% endfor %}</div></td></tr></table><input type="button" value="Apply Online"><div class="sidepanel"><h2>Refer a friend for this job</h2><p>Tell us about a friend who might be interested in this job. All privacy rights will be protected.</p><a>Refer a friend</a><h2>Submit a candidate's profile</h2></div><input type="hidden" name="initHist" value="{{'ftlx0!|!reqIface!|!false!|!'*30}}"></form><div>© 2014 Aldergate Health System. An equal opportunity employer.</div></body></html>
pages:
- title: Registered Nurse - Cardiac Step Down, Nights
  num: '1400218'
  company: Aldergate Health System
  facts:
  - - Job
    - Nursing
  - - Primary Location
    - US-PA-Altoona
  - - Organization
    - Heart and Vascular
  - - Schedule
    - Full-time
  - - Shift
    - Night Job
  - - Employee Status
    - Regular
  - - Job Posting
    - Mar 11, 2014, 9:42:10 AM
  body: |-
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Our 28 bed step down unit cares for patients after open heart surgery, stent placement and admission for heart failure. Nurses work three twelve hour shifts a week with a usual assignment of four patients, and the unit writes its own schedule.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Responsibilities</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Assesses each patient and develops, carries out and evaluates a plan of care<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Interprets cardiac rhythms and responds to changes according to protocol<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Titrates drips and manages chest tubes and temporary pacing wires<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Teaches patients and families about medication, diet and activity before discharge<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Delegates appropriately to nursing assistants<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Documents care accurately in the electronic record<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">New staff complete ten weeks of orientation with a preceptor. A night differential applies and every third weekend is required.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Age Specific and Unit Competencies</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">The nurse must demonstrate the knowledge needed to care for adult and geriatric patients, including the recognition of delirium, the prevention of falls and pressure injuries, and the safe use of anticoagulants. Competencies are validated at the end of orientation and annually afterwards.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Professional Practice</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Takes part in bedside report and daily rounds with the surgeons and pharmacist<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Serves on a unit council or quality project<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Acts as charge nurse when assigned, after suitable preparation<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Floats to other monitored units when census requires<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span style="font:7.0pt Times New Roman">&nbsp;&nbsp;&nbsp;</span></span>Reports errors and near misses promptly<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Our clinical ladder has four levels and rewards specialty certification, precepting and research. Tuition is prepaid at three area colleges, and help with moving costs is available to those coming from more than fifty miles away.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
  quals: |-
    <UL><LI><FONT size=2>Graduate of an approved school of nursing; a bachelor's degree must be completed within five years of hire</FONT></LI><LI><FONT size=2>Current Pennsylvania license or temporary practice permit</FONT></LI><LI><FONT size=2>Basic life support on hire and advanced certification within six months</FONT></LI><LI><FONT size=2>One year of acute care experience preferred</FONT></LI><LI><FONT size=2>Able to lift, turn and transfer patients with assistive equipment</FONT></LI></UL>
    <P><FONT face=Verdana size=2>Aldergate is a tobacco free employer. Offers are conditional on a health assessment, child abuse clearance and criminal record check, and all employees receive an annual influenza vaccination.</FONT></P>
  labels:
    location:
    - US-PA-Altoona
    - Altoona, PA
    date_posted:
    - Mar 11, 2014, 9:42:10 AM
    - '2014-03-11'
    employment_type:
    - Full-time
    - Regular, Full-time
- title: Medical Records Coder II
  num: '1400305'
  company: Aldergate Health System
  facts:
  - - Primary Location
    - US-PA-Johnstown
  - - Other Locations
    - US-PA-Ebensburg
  - - Schedule
    - Part-time
  - - Unposting Date
    - Apr 30, 2014, 11:59:00 PM
  body: |-
    Under the direction of the Coding Supervisor, assigns diagnosis and procedure codes to outpatient surgery and emergency department records for billing, research and state reporting. This position is scheduled for 24 hours per week.<br><br>
    * Reviews the complete chart and abstracts the required data elements<br>* Queries physicians when documentation is conflicting or incomplete<br>* Resolves claim edits and denials together with Patient Accounts<br>* Maintains an accuracy rate of 95 percent on quarterly audits<br>* Participates in dual coding as the department prepares for the new code set<br>* Assists with the orientation of students on clinical placement<br>* Protects the confidentiality of patient information at all times<br><br>
    The department is open from six in the morning until eight at night, and start times can be arranged with the supervisor.<br><br>
    Coders who meet productivity and quality standards for six consecutive months may apply to work from home using hospital equipment. Reference materials and annual membership dues are paid for by the department.<br><br>
  quals: |-
    <div><div><span>High school diploma and completion of a recognized coding program are required, including courses in anatomy, physiology and medical terminology. Must hold a current national coding credential and keep up the continuing education needed to retain it.</span></div></div>
    <div><div><span>Two years of hospital coding experience with an encoder is required. Candidates invited to interview will take a test of ninety minutes and may bring their own code books.</span></div></div>
    <div><div><span>The work involves sitting at a computer for long periods with frequent interruptions. Internal applicants must have been in their present position for six months.</span></div></div>
  labels:
    location:
    - US-PA-Johnstown
    - Johnstown, PA
    - US-PA-Johnstown, US-PA-Ebensburg
    employment_type:
    - Part-time
