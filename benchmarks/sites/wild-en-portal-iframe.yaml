language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} in {{city}}, {{state}} | Careers at {{site}}</title><script type="application/ld+json">{"@context":"http://schema.org","@type":"JobPosting","title":"{{title}}","datePosted":"{{iso}}T04:00:00.000Z","employmentType":"OTHER","hiringOrganization":{"@type":"Organization","name":"Harrow & Pike Foodservice"},"jobLocation":[{"@type":"Place","address":{"@type":"PostalAddress","streetAddress":"UNAVAILABLE","addressLocality":"{{city}}","addressRegion":"{{st}}","postalCode":"UNAVAILABLE","addressCountry":"US"}}],"description":{{(secs|map('join',' ')|join(' '))|tojson}}}</script></head><body class="tLNK_body"><div class="tLNK_MainWrapper tLNK_JobPage"><div class="tLNK_ErrorMsg" style="display:none">Please Enable Cookies to Continue. Please enable cookies in your browser to experience all the personalized features of this site, including the ability to apply for a job.</div><div class="tLNK_Nav"><a>Welcome page</a> Returning Candidate? <a>Log back in!</a></div><div class="tLNK_JobContainer"><div class="tLNK_JobContent"><div class="container-fluid tLNK_JobsTable"><div class="row"><div class="col-xs-12 title"><h1 class="tLNK_Header">{{title}}</h1></div><div class="col-xs-6 header left"><span class="sr-only field-label">Job Locations</span> <span>US-{{st}}-{{city}}</span></div><div class="col-xs-6 header right"><span class="sr-only field-label">Posted Date</span> <span title="{{stamp}}">{{ago}}<span class="sr-only">({{stamp}})</span></span></div><div class="col-xs-12 additionalFields"><dl>{% for a,b in facts %}<div class="tLNK_HeaderTag"><dt class="tLNK_HeaderField">{{a}}</dt><dd class="tLNK_HeaderData"><span>{{b}}</span></dd></div>{% endfor %}</dl></div></div></div><!--[-->{% for a,b in secs %}<h2 class="tLNK_InfoMsg tLNK_InfoField">{{a}}</h2><div class="tLNK_InfoMsg tLNK_InfoMsg_Job"><div class="tLNK_Expand_Container"><div class="tLNK_Expand_Text">{{b}}</div></div></div>{% endfor %}<!--]--><div class="tLNK_JobOptions"><h2>Options</h2>{% for x in ['Apply for this job online', 'Email this job to a friend', 'Share on your newsfeed'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}<div style="display:none">Sorry the Share function is not working properly at this moment. Please refresh the page and try again later.</div></div><h2>Need help finding the right job?</h2><p>We can recommend jobs specifically for you! <a>Click here to get started.</a></p></div></div><div class="tLNK_Footer"><a>Application FAQs</a> Software Powered by TalentLynk</div></div></body></html>
pages:
- title: CDL A Delivery Driver
  company: Harrow & Pike Foodservice
  city: Macon
  st: GA
  state: Georgia
  site: Macon Distribution Center
  iso: '2022-06-06'
  ago: 1 week ago
  stamp: 6/6/2022 10:14 AM
  facts:
  - - ID
    - 2022-7741
  - - Category
    - Transportation
  - - Type
    - Regular Full-Time
  - - Min
    - USD $27.50/Hr.
  - - Max
    - USD $32.00/Hr.
  secs:
  - - Overview
    - |-
      <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif"><b><u>$5,000 SIGN ON BONUS - HOME EVERY NIGHT</u></b><o:p></o:p></span></p>
      <p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Harrow & Pike has supplied independent restaurants with produce, meat and dry goods since 1954. We are still owned by the founding family, and our 2,600 associates work from nine distribution centers between Texas and the Carolinas. We promote from within and we expect everyone to go home safe at the end of the day.<o:p></o:p></span></p><p class="MsoNormal" style="margin:0in 0in 8pt"><span style="font-size:10.0pt;font-family:Arial,sans-serif">&nbsp;<o:p></o:p></span></p>
  - - Responsibilities
    - |-
      <p>Drivers leave the yard between three and five in the morning and make twelve to eighteen stops on a regular route, four days a week.</p>
      <ul><li>Inspect the tractor and refrigerated trailer before and after each trip</li><li>Unload cases by hand truck and ramp into coolers and storerooms</li><li>Scan each item and go over the invoice with the customer</li><li>Collect payments and record returns or shortages</li><li>Keep electronic logs and report any defect or accident immediately</li><li>Represent the company courteously, even in a busy kitchen</li></ul>
  - - Qualifications
    - |-
      <ul><li>At least 21 years old with a valid Class A license and medical card</li><li>Six months of tractor trailer experience, or graduation from our dock to driver program</li><li>No more than two moving violations in the past three years</li><li>Able to lift 60 pounds repeatedly and occasionally 100</li><li>Able to back into tight alleys and parking lots</li></ul>
      <p>Health insurance begins on the first of the month after you start. We provide uniforms, a boot allowance and quarterly safety awards, and associates may buy groceries at cost.</p>
  labels:
    location:
    - US-GA-Macon
    - Macon, GA
    - Macon, GA, US
    - Macon, Georgia
    date_posted:
    - 1 week ago
    - 6/6/2022 10:14 AM
    - '2022-06-06'
    salary:
    - min: 27.5
      max: 32
      period: hour
    employment_type:
    - Regular Full-Time
    - Full-Time
- title: Produce Buyer
  company: Harrow & Pike Foodservice
  city: Birmingham
  st: AL
  state: Alabama
  site: Corporate Office
  iso: '2022-05-12'
  ago: 1 month ago
  stamp: 5/12/2022 3:30 PM
  facts:
  - - ID
    - 2022-7602
  - - '# of Openings'
    - '1'
  - - Category
    - Merchandising
  secs:
  - - Who We Are
    - <div><div><span>Harrow & Pike has supplied independent restaurants with produce, meat and dry goods since 1954. We are still owned by the founding family, and our 2,600 associates work from nine distribution centers between Texas and the Carolinas. We promote from within and we expect everyone to go home safe at the end of the day.</span></div></div>
  - - What You Will Do
    - |-
      <div><div><span>You will buy about 300 fresh items for three of our warehouses, balancing the risk of running out against the risk of throwing food away. The day begins early with a walk through the coolers and calls to shippers.</span></div></div>
      <div><div>• Place daily orders using sales history, weather and market reports</div><div>• Negotiate prices and book trucks from the growing regions</div><div>• File claims on loads that arrive warm or out of grade</div><div>• Write a weekly market update for the sales force</div><div>• Develop our program with local farms and check their food safety audits</div><div>• Trace affected lots quickly in the event of a recall</div></div>
  - - What You Need
    - Three years of buying perishables for a distributor or grocery chain is required, along with a sound knowledge of seasons, pack sizes and grading standards. A degree in agriculture or supply chain is helpful. You should be quick with mental arithmetic and able to make a decision with incomplete information. Expect to visit growers several times a year and to cover the desk on one Saturday morning each month.<br><br>
  labels:
    location:
    - US-AL-Birmingham
    - Birmingham, AL
    - Birmingham, AL, US
    - Birmingham, Alabama
    date_posted:
    - 1 month ago
    - 5/12/2022 3:30 PM
    - '2022-05-12'
