language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} - {{location}} - {{company}} - {{exp}} of experience</title><meta name="description" content="Job Description for {{title}} in {{company}} in {{location}} for {{exp}} of experience. Apply Now!"></head><body><div class="headGNB"><a href="/" class="nLogo">Rozgaro.com</a><ul>{% for m in ['Jobs','Recruiters','Companies','Services','More','Login'] %}<li><a><div class="mTxt">{{m}}</div></a><div class="subMenu"><ul>{% for x in ["Search Jobs", "Jobs by Location", "Jobs by Skill", "Jobs by Designation", "Create Free Job Alert"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></li>{% endfor %}</ul></div><div class="qsb"><input placeholder="Skills, Designations, Companies"><input placeholder="Location"><select>{% for x in ["Experience", "0", "1", "2", "3", "4", "5"] %}<option value="{{loop.index0}}">{{x}}</option>{% endfor %}</select><select>{% for x in ["Salary", "1 Lakh", "3 Lakh", "5 Lakh"] %}<option value="{{loop.index0}}">{{x}}</option>{% endfor %}</select>{% for x in ["Search"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><div class="wrap"><div class="lftSec"><div class="hdSec"><h1 class="small_title">{{title}}</h1><a id="jdCp" href="/c-jobs">{{company}}</a><div><span class="exp"><em class="bag"></em>{{exp}}</span><div class="loc"><em></em><a href="/jobs-in">{{location}}</a></div></div>{% for x in ["Login to Apply", "Apply without Registration"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><div class="sumFoot"><span class="sal"><em class="rup"></em>{{pay}}</span>{% if op %}<span>Openings: {{op}}</span>{% endif %}<span class="fr">Posted {{date_posted}}</span><span>Job Views: 1420</span><span>Job Applicants: 311</span></div><div class="JDs"><h2>Job Description</h2><a class="fr">Send me Jobs like this</a><ul class="listing mt10 wb"><!--[-->{{body}}<!--]--></ul><div class="jDisc mt20">{% for k,v in [('Salary',pay),('Industry','IT-Software / Software Services'),('Functional Area',area),('Role Category',area),('Role',role),('Employment Type',employment_type)] if v %}<p><em>{{k}}:</em><span>{{v}}</span></p>{% endfor %}</div><div class="ksTags"><h2>Keyskills</h2>{% for x in ["Communication", "MS Office", "Client Handling", "Analysis", "Team Work"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><h2>Desired Candidate Profile</h2><div class="jDisc edu"><b>Education-</b><p><em>UG:</em><span>Any Graduate - Any Specialization</span></p><p><em>PG:</em><span>Post Graduation Not Required</span></p></div><h2>Company Profile:</h2><div class="disc-li"><b>{{company}}</b><p>An ISO 9001 certified organisation established in 2004 with delivery centres in four cities and clients in 18 countries.</p></div><a>View Contact Details</a></div><div class="disclaim">Rozgaro does not promise a job or an interview in exchange of money. Fraudsters may ask you to pay in the pretext of registration fee.</div></div><div class="rgtSec"><h3>Similar Jobs</h3>{% for t,c in similar %}<div class="row"><a href="/job-listings-{{loop.index}}">{{t}}</a><span class="org">{{c}}</span><span class="exp">2-5 yrs</span><span class="loc">Noida</span></div>{% endfor %}</div></div><div class="ftr"><ul>{% for x in ["About Us", "Terms & Conditions", "Report a Problem", "Grievances", "Fraud Alert", "Jobs in Delhi", "Jobs in Mumbai", "Jobs in Chennai"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>All rights reserved © 2016 Rozgaro India Ltd.</div></body></html>
pages:
- ref: 727153
  title: Business Development Executive
  company: Vistarak Infotech Pvt. Ltd.
  location: Pune
  date_posted: 2 days ago
  employment_type: Permanent Job, Full Time
  pay: INR 3,50,000 - 5,00,000 P.A.
  body: |
    Do you like opening doors? Vistarak Infotech Pvt. Ltd. supplies scheduling and billing software to clinics, schools and small manufacturers, and our sales team has doubled in two years. You will get a territory of your own, a list of warm leads and a manager who still makes calls every day.<br>
    <br>
    YOUR DAY TO DAY<br>
    - Find and qualify new prospects by phone, email and at trade shows<br>
    - Run product demonstrations for owners and department heads<br>
    - Prepare proposals and negotiate annual contracts<br>
    - Keep the pipeline up to date in the CRM<br>
    - Hand new customers over to the onboarding team<br>
    <br>
    WHO WE ARE LOOKING FOR<br>
    - Two or more years in B2B sales with a record of meeting targets<br>
    - Excellent spoken and written English<br>
    - Curiosity about how small businesses work<br>
    - Readiness to travel a few days each month<br>
    <br>
    Your first month is spent in training, shadowing colleagues and learning the product. Commission is uncapped and paid quarterly.<br>
    <br>
    We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.<br>
    <br>
    Because of the number of applications that Vistarak Infotech Pvt. Ltd. receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.<br>
    <br>
  similar:
  - - Office Coordinator
    - Harlow & Finch
  - - Project Manager
    - Brightwater Group
  - - Data Analyst
    - Corvane Ltd
  - - Customer Service Advisor
    - Pellam Direct
  - - Operations Lead
    - Tidewell Partners
  - - Quality Inspector
    - Norcast Industries
  exp: 2 - 4 yrs
  op: 5
  area: Sales, Retail
  role: Sales Executive/Officer
  labels:
    title:
    - Business Development Executive
    company:
    - Vistarak Infotech Pvt. Ltd.
    location:
    - Pune
    date_posted:
    - 2 days ago
    employment_type:
    - Permanent Job, Full Time
    - Full Time
    salary:
    - min: 350000
      max: 500000
      period: year
- ref: 863005
  title: Senior Software Engineer, Payments
  company: Paynidhi Technologies
  location: Bengaluru, Hyderabad
  date_posted: Just Now
  pay: Not Disclosed by Recruiter
  body: <div>Paynidhi Technologies builds the systems that move money for more than nine thousand merchants. Our payments team is eight engineers and a product manager, and it owns everything from the checkout API to the nightly settlement with our banks. We are looking for someone who enjoys hard correctness problems and leaves code simpler than they found it.</div><div>&nbsp;</div><div><div><b>What you'll do</b></div><div>• Design, build and operate services in Java and Go that handle millions of requests a day</div><div>• Lead the move of our ledger to an event-driven architecture</div><div>• Review designs and mentor two or three engineers</div><div>• Take part in the on-call rotation, one week in eight</div></div><div><br></div><div><div><b>What you'll bring</b></div><div>• 5+ years of professional software development</div><div>• Deep knowledge of PostgreSQL and message queues</div><div>• Clear written communication</div><div>• A degree in computer science or equivalent experience</div></div><div><br></div><div><div><b>Nice to have</b></div><div>• Experience with card networks or PCI audits</div><div>• Terraform and Kubernetes in production</div></div><div><br></div><div><div><b>What we offer</b></div><div>• A structured induction and a named mentor</div><div>• Health cover from your first day</div><div>• Regular reviews with a clear path to promotion</div></div><div><br></div><div>People tend to stay at Paynidhi Technologies because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.</div><div>&nbsp;</div>
  similar:
  - - Project Manager
    - Brightwater Group
  - - Data Analyst
    - Corvane Ltd
  - - Customer Service Advisor
    - Pellam Direct
  - - Operations Lead
    - Tidewell Partners
  - - Quality Inspector
    - Norcast Industries
  exp: 5 - 9 yrs
  area: Programming & Design
  role: Team Lead/Technical Lead
  labels:
    title:
    - Senior Software Engineer, Payments
    company:
    - Paynidhi Technologies
    location:
    - Bengaluru, Hyderabad
    date_posted:
    - Just Now
    employment_type: []
    salary: []
