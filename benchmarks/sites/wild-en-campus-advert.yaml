language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><title>{{title}} at {{company}}</title><meta name="description" content="Explore an exciting academic career as a {{title}}. Don't miss out on other academic jobs."><script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":"{{title}}","description":{{body|tojson}},"datePosted":"{{iso}}T00:00:00+00:00","employmentType":"{{hours}},{{contract}}","hiringOrganization":{"@type":"Organization","name":"{{company}}","department":{"@type":"Organization","name":"{{dept}}"}},"jobLocation":[{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{location}}","addressCountry":"United Kingdom"}}]}</script></head><body><div id="ck"><p>We use cookies to give you the best experience and to measure how the site is used.</p><button>Accept all</button></div><div class="q-nav"><a href="/"><img alt="scholarposts.ac.uk"></a><ul>{% for x in ['Find a Job', 'Find PhDs', 'Careers Advice', 'Jobs by Email', 'Advertise a Job', 'Recruiters', 'Your Account'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div class="ie-wrap"><div class="q-advert"><a href="/search">Back to search results</a><img alt="{{company}} logo"><h1 class="q-advert__title">{{title}}</h1><h3 class="q-advert__org row-4"><b><span>{{company}}</span></b> - {{dept}}</h3><div class="q-advert-details row-5"><div class="first-col"><table>{% for a,b in left %}<tr><th class="q-advert-details__th">{{a}}:</th><td>{{b}}</td></tr>{% endfor %}<tr><th>Hours:</th><td>{{hours}}</td></tr>{% if contract %}<tr><th>Contract Type:</th><td>{{contract}}</td></tr>{% endif %}</table></div><div class="second-col"><table><tr><th>Placed On:</th><td>{{date_posted}}</td></tr><tr><th>Closes:</th><td>{{closes}}</td></tr><tr><th>Job Ref:</th><td>R-88213</td></tr></table></div></div><div class="row-7"><a class="q-btn">Apply</a></div><div class="row-8" id="adv-text"><!--[-->{{body}}<!--]--></div><div><p>We value your feedback on the quality of our adverts. If you have a comment to make about the overall quality of this advert, or its categorisation then please <a href="/f">send us your feedback</a></p></div></div><div class="q-side"><b>Advert information</b><p>Type / Role:</p><input type="submit" value="Academic or Research"><p>Subject Area(s):</p><input type="submit" value="{{dept}}"><p>Location(s):</p><input type="submit" value="Northern England"><h4>Job tools</h4><ul>{% for x in ['Email me jobs like this', 'Save this job', 'Send to a friend'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul><h4>More jobs from {{company}}</h4><ul>{% for x in ['Lecturer in Marketing', 'Timetabling Officer', 'Research Technician', 'Chair in Public Law', 'Catering Assistant'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div class="q-modal" hidden><h2>Login</h2><p>In order to create multiple job alerts, you must first verify your email address to complete your account creation. Please check your inbox.</p></div><footer><ul>{% for x in ['Biological Sciences', 'Computer Science', 'Economics', 'Education', 'Engineering', 'Law', 'Psychology', 'Terms of use', 'Accessibility'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© Scholarposts 1998 - 2024</footer></body></html>
pages:
- title: Research Associate in Peatland Hydrology
  company: University of Wharfedale
  dept: School of Geography
  location: Bradford
  left:
  - - Location
    - Bradford
  - - Salary
    - £37,099 to £44,263 per annum (Grade 7)
  hours: Full Time
  contract: Fixed-Term/Contract
  iso: '2024-05-02'
  date_posted: 2nd May 2024
  closes: 30th May 2024
  body: |-
    <p>Are you an early career researcher who is as comfortable on a wet moor as in front of a model? We are seeking a Research Associate for a project that asks whether blocking upland drains reduces flooding in the towns below. The post is available from 1 September 2024 for 36 months.</p>
    <p>Working with Professor Imogen Thackray and partners in two water companies, you will maintain a network of weirs and dipwells in six catchments, analyse ten years of existing records, and use the results to test a distributed runoff model. You will be expected to lead papers and to present findings to farmers and land managers.</p>
    <p><strong>You will have:</strong></p>
    <ul><li>A PhD, or one close to completion, in hydrology or a related discipline</li><li>Experience of collecting field data in remote places</li><li>Strong skills in R or Python for time series</li><li>A developing record of publication</li><li>A full driving licence or other means of reaching the sites</li></ul>
    <p><strong>What we offer in return</strong></p>
    <ul><li>26 days of holiday plus public holidays and closure days</li><li>Ten days a year for your own professional development</li><li>A generous pension scheme and an on-site nursery</li></ul>
    <p>We are open to discussing flexible working. This role may be eligible for sponsorship under the Skilled Worker route. We particularly welcome applications from groups that are under-represented in the environmental sciences.</p>
    <p>Informal enquiries may be made to Professor Thackray at i.thackray@wharfedale.example. Interviews are expected to take place on 18 June.</p>
    <p><strong>About the School</strong></p>
    <p>The School has ninety academic staff and a lively community of postdoctoral researchers, who run their own seminar series and small grants fund. Our laboratories were refurbished in 2022 and are supported by six technicians. You will be assigned a mentor from outside the project and encouraged to develop a fellowship application during your final year.</p>
    <p><strong>Application procedure</strong></p>
    <p>Please upload a full curriculum vitae, a list of publications and a statement addressing each of the selection criteria. Referees will be contacted only if you are shortlisted. We assess research on its content and take no account of journal rankings, and we invite you to tell us about any career breaks.</p>
    <p>Candidates who have submitted but not yet defended their thesis will be appointed as a Research Assistant on the grade below until the degree is confirmed. The University can help with the costs of caring responsibilities incurred in attending an interview.</p>
  labels:
    location:
    - Bradford
    - Bradford, United Kingdom
    date_posted:
    - 2nd May 2024
    - '2024-05-02'
    salary:
    - min: 37099
      max: 44263
      period: year
    employment_type:
    - Full Time
    - Fixed-Term/Contract
    - Full Time, Fixed-Term/Contract
- title: 'PhD Studentship: Recycling Cathodes from Sodium Batteries'
  company: Tyne Metropolitan University
  dept: Chemical Engineering
  location: Gateshead
  left:
  - - Qualification Type
    - PhD
  - - Location
    - Gateshead
  - - Funding for
    - UK Students
  - - Funding amount
    - £19,237 per annum
  hours: Full Time
  contract: ''
  iso: '2024-04-19'
  date_posted: 19th April 2024
  closes: 14th June 2024
  body: |-
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Award Summary</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Home fees are covered in full, with a tax-free living allowance of £19,237 per annum and a further budget for consumables and conference travel.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Overview</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Sodium batteries are about to be made in very large numbers, but their materials are so cheap that conventional smelting will never pay for their recovery. This project will investigate whether spent cathodes can be repaired directly at low temperature and returned to new cells. You will age cells under controlled conditions, take them apart, characterise the damage by diffraction and microscopy, and develop treatments to reverse it. A placement of three months with our industrial sponsor is included in the second year.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Start Date and Duration</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">The award begins on 23 September 2024 and lasts for three and a half years.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>Eligibility Criteria</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">You must have, or expect to gain, at least an upper second class honours degree in chemistry, materials science or chemical engineering. Previous electrochemistry is helpful but full training will be given. Applicants whose first language is not English will need to provide evidence of proficiency.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>How To Apply</u></b><o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Use the postgraduate portal and quote the studentship reference in the funding section. Attach a curriculum vitae, your transcripts and a statement of one page explaining your interest. You do not need to upload a research proposal. Questions about the project can be sent to Dr Olumide Faraday.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
    <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">You will join a group of eleven students and researchers with its own dry room and cell assembly line. Paid laboratory demonstrating is available but not compulsory, and all students follow a programme of training in writing and presenting.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
  labels:
    location:
    - Gateshead
    - Gateshead, United Kingdom
    date_posted:
    - 19th April 2024
    - '2024-04-19'
    salary:
    - min: 19237
      max: 19237
      period: year
    employment_type:
    - Full Time
