language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{company}} Employment Site | {{title}}</title></head><body><div id="wrapper"><div id="header"><a href="/"><img alt="{{company}}" src="/banner.png"></a><h1>Employment Opportunities</h1></div><div id="left_nav"><ul>{% for x in ["Home", "Search Jobs", "Job Alerts", "Create Account", "Log In", "Help", "Benefits", "Human Resources"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div id="content"><div id="content_inner"><h2>{{title}}</h2><div id="actions">{% for x in ["Bookmark this Posting", "Print Preview", "Apply for this Job"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><p>Please see Special Instructions for more details.</p><div class="instructions">Applicants must attach all documents at the time of application. Paper applications are not accepted.</div><div id="form_view"><div class="form_tab"><h3>Posting Details</h3><div class="form_container"><h4>Position Information</h4><table>{% for k,v in [('Posting Number','S'~ref~'P'),('Working Title',title),('Classification Title',cls),('Department',dept),('Work Location',location),('FLSA',flsa),('Full-Time/Part-Time',employment_type),('Hiring Range',pay)] %}<tr><th>{{k}}</th><td>{{v}}</td></tr>{% endfor %}<!--[--><tr><th>Position Summary</th><td>{{secs[0][1][0]}}</td></tr>{% for h,l in secs[1:] %}<tr><th>{{h or 'Additional Information'}}</th><td>{% if h %}<ul>{% for i in l %}<li>{{i}}</li>{% endfor %}</ul>{% else %}<p>{{l[0]}}</p>{% endif %}</td></tr>{% endfor %}<!--]--></table><h4>Posting Detail Information</h4><table>{% for k,v in [('Open Date',date_posted),('Close Date',end),('Open Until Filled','No' if end else 'Yes'),('Quick Link','https://jobs.tamarackstate.example/postings/'~ref)] %}<tr><th>{{k}}</th><td>{{v}}</td></tr>{% endfor %}</table></div></div><h3>Supplemental Questions</h3><p>Required fields are indicated with an asterisk (*).</p><ol><li>* How did you hear about this employment opportunity?<ul><li>Public Job Posting</li><li>Internal Job Posting</li><li>Agency Referral</li><li>Personal Referral</li></ul></li></ol><h3>Documents Needed to Apply</h3><b>Required Documents</b><ol><li>Resume</li><li>Cover Letter</li></ol></div></div></div><div id="footer">Office of Human Resources, 210 Old Main, Duluth, MN 55812<p>To ensure the security of your data, you will be logged out due to inactivity in 3 minutes.</p></div></div></body></html>
pages:
- ref: 907584
  title: Postdoctoral Research Associate in Soil Ecology
  company: Tamarack State University
  location: Cloquet Field Station
  date_posted: 01/13/2020
  employment_type: Full-Time
  pay: $50,004 - $54,000
  secs:
  - - ''
    - - Applications are invited for a researcher to join the terrestrial ecosystems group at Tamarack State University. The project asks how repeated drought changes microbial communities and carbon storage in grassland, and combines a long-running field experiment with laboratory incubations. Funding is in place for 30 months.
  - - Duties
    - - Design and lead seasonal sampling campaigns at four field sites
      - Analyse amplicon and metagenomic sequence data
      - Publish in peer-reviewed journals and present at conferences
      - Help to supervise graduate students
  - - Selection criteria
    - - A PhD, awarded or submitted, in ecology, microbiology or soil science
      - Strong statistical skills in R
      - A publication record appropriate to career stage
      - Experience with stable isotopes is desirable
  - - ''
    - - Please submit a cover letter, a curriculum vitae and the names of three referees. Informal enquiries may be sent to Professor Ingrid Rao.
  - - What we offer
    - - A structured induction and a named mentor
      - Health cover from your first day
      - Regular reviews with a clear path to promotion
  - - ''
    - - People tend to stay at Tamarack State University because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.
  cls: Research Associate I
  dept: Biological Sciences
  flsa: Exempt
  labels:
    title:
    - Postdoctoral Research Associate in Soil Ecology
    company:
    - Tamarack State University
    location:
    - Cloquet Field Station
    date_posted:
    - 01/13/2020
    employment_type:
    - Full-Time
    salary:
    - min: 50004
      max: 54000
- ref: 550337
  title: Maintenance Technician II (2nd Shift)
  company: Tamarack State University
  location: Main Campus - Duluth
  date_posted: 02/03/2020
  employment_type: Full-Time
  pay: Commensurate with experience
  secs:
  - - ''
    - - The Maintenance Technician keeps production and building equipment at Tamarack State University running safely. Working with little supervision, this position troubleshoots mechanical, electrical and pneumatic faults and carries out the preventive maintenance schedule. Hours are 2:30 pm to 11:00 pm, Monday through Friday, with occasional overtime.
  - - Essential Functions
    - - Diagnose and repair conveyors, pumps, gearboxes and air handlers
      - Read schematics and trace faults in 480V three-phase circuits
      - Complete work orders and record parts used
      - Follow lockout/tagout procedures at all times
      - Other duties as assigned
  - - Minimum Qualifications
    - - High school diploma or GED
      - Three years of industrial maintenance experience
      - Basic welding and fabrication skills
      - Valid driver's license
  - - Physical Demands
    - - Lift up to 50 pounds unassisted
      - Climb ladders and work in confined spaces
      - Stand or walk for most of the shift
  - - ''
    - - We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.
  - - ''
    - - Because of the number of applications that Tamarack State University receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.
  cls: General Repair Worker
  dept: Facilities Management
  flsa: Non-Exempt
  end: 02/21/2020
  labels:
    title:
    - Maintenance Technician II (2nd Shift)
    company:
    - Tamarack State University
    location:
    - Main Campus - Duluth
    - Duluth
    date_posted:
    - 02/03/2020
    employment_type:
    - Full-Time
    salary: []
