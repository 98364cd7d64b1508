language: en
kind: detail
template: |
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN"><html><head><title>Health Service Careers - Vacancy Details</title></head><body><div id="ckb">This site uses cookies. <a>Find out more</a></div><div id="mast"><img alt="Health Service Careers"><ul>{% for x in ['Home', 'Search', 'Jobs by email', 'Advice', 'Employers', 'Log in', 'Register', 'Cymraeg'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div id="main"><a>Back to search results</a><div class="pnl"><div class="pnlHead"><h1>{{title}}</h1><h2>{{company}}</h2></div><div class="pnlBody"><div class="vSumm"><p>Job Reference: {{ref}}</p><div class="lft"><dl>{% for a,b in [('Employer',company),('Department',dept),('Location',location),('Salary',pay)] if b %}<dt>{{a}}:</dt><dd>{{b}}</dd>{% endfor %}</dl></div></div><div class="vText"><!--[-->{{body}}<!--]--></div><div class="std"><p>Please note that all correspondence will be by email, so check your account regularly. We reserve the right to close this vacancy early if we receive sufficient applications.</p></div><div><h3>For further details / informal visits contact:</h3><p>Gill Ormerod, Service Manager, 01632 960412</p></div><h3>Disclosure and Barring Service Check</h3><p>This post is subject to the Rehabilitation of Offenders Act (Exceptions Order) 1975 and as such it will be necessary for a submission for Disclosure to be made to check for any previous criminal convictions.</p><h3>Certificate of Sponsorship</h3><p>Applications from job seekers who require sponsorship to work in the UK are welcome and will be considered alongside all other applications.</p></div></div><div class="sideBx"><dl>{% for a,b in [('Job Type',jt),('Working pattern',wp),('Pay Scheme','Agenda for change'),('Pay Band',band),('Staff Group',grp),('Specialty/Function',dept),('Closing date',close)] if b %}<dt>{{a}}:</dt><dd>{{b}}</dd>{% endfor %}</dl><a class="btn">Apply for this job</a><h3>Additional documents</h3><ul>{% for x in ['Job Description (142 KB)', 'Person Specification (61 KB)', 'Guidance for applicants (88 KB)'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div id="ft">{% for x in ['Terms and conditions', 'Privacy', 'Accessibility', 'Contact us'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %} © Crown copyright 2015</div></body></html>
pages:
- title: Specialist Occupational Therapist - Stroke
  company: Mid Pennine Hospitals Foundation Trust
  ref: 412-AHP-5520
  dept: Therapy Services
  location: Calder Royal Infirmary, Halifax
  pay: £26,041 to £34,876 pa
  jt: Permanent
  wp: Full time - 37.5 hours per week
  band: '6'
  grp: Allied Health Professionals
  close: 22/11/2015
  body: |-
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">An exciting opportunity has arisen for an enthusiastic therapist to join our early supported discharge team. We see people at home within a day of their leaving the stroke unit and work with them intensively for up to six weeks.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">You will manage your own caseload, assessing cognition, vision and upper limb function and agreeing goals that matter to the patient, whether that is making a cup of tea or returning to work. You will prescribe equipment, advise relatives and contribute to the national audit. The team includes physiotherapists, speech therapists, a nurse and a psychologist, and meets every morning.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">You will supervise a rotational Band 5 and two rehabilitation assistants, and take students from the local university. In return we offer monthly clinical supervision, a strong programme of in-service training and support towards postgraduate modules.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Applicants must be registered to practise and have substantial experience since qualifying, some of which should be in neurology. Experience of splinting is desirable. As the patch includes several outlying villages you must be able to travel independently; a lease car scheme is available.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">The service operates over seven days and you will be expected to work approximately one weekend in six, for which enhancements are paid. Applications from those wishing to job share will be considered.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Interviews will be held on 3 December and will include a short case study. Previous applicants need not reapply.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>About the Trust</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">We run two hospitals and community services for a population of 450,000, and employ around 6,000 people. The area offers affordable housing, good schools and some of the finest walking country in England, with two major cities less than an hour away by train.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">All new employees are subject to a probationary period of six months. Those new to the health service will normally start at the bottom of the pay band. The cost of the disclosure check will be recovered from your first three months' salary.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Please use the supporting information section of the form to show how you meet each point of the person specification, as shortlisting is based on this alone. References must cover the last three years of employment or study. Staff who are at risk of redundancy within the region will be given prior consideration.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
  labels:
    location:
    - Calder Royal Infirmary, Halifax
    - Halifax
    salary:
    - min: 26041
      max: 34876
      period: year
    employment_type:
    - Permanent
    - Full time
    - Full time - 37.5 hours per week
    - Permanent, Full time
- title: Medical Receptionist
  company: The Old Maltings Surgery
  ref: A2871-15-04
  location: Dereham
  pay: Depending on experience
  jt: Fixed term
  wp: Part time
  grp: Administrative & Clerical
  close: 30/11/2015
  body: |-
    We are a friendly training practice of six partners caring for 9,400 patients from purpose built premises in the centre of town. We require a receptionist for 22 hours a week to cover maternity leave for up to twelve months from January.<br><br>
    The hours are Monday and Tuesday 8am to 1pm and Thursday and Friday 12.30pm to 6.30pm. You will also be asked to help cover colleagues' holidays and sickness, so some flexibility is essential.<br><br>
    <br>The duties include<br>
    * Greeting patients and answering a very busy telephone<br>* Booking appointments and taking requests for home visits<br>* Passing on test results as directed by the doctors<br>* Registering new patients and temporary residents<br>* Scanning hospital letters on to the clinical system<br>* Receiving specimens and repeat prescription slips<br>* Opening up or locking the building according to the rota<br><br>
    This is not an easy job. People who contact us are often worried or in pain, and you will need patience, tact and a sense of humour. You must understand the importance of confidentiality, particularly in a small community where you may know the patients personally.<br><br>
    Previous work in general practice would be an advantage but we have had excellent staff from shops, hotels and banks, and full training will be given. You should have a good standard of general education and accurate keyboard skills.<br><br>
    We provide a uniform, free parking and entry to the pension scheme. The practice operates a no smoking policy.<br><br>
    Please note that we are unable to employ anyone who is registered as a patient here unless they are willing to move to another practice. You are welcome to call in and spend half an hour watching the front desk before deciding whether to apply.<br><br>
  labels:
    employment_type:
    - Fixed term
    - Part time
    - Fixed term, Part time
