language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><title>{{title}} | AidWire</title><meta property="og:description" content="Job in {{location}} requiring 5-9 years of experience, from {{company}}; closing on {{end}}"></head><body><div class="global-header">{% for x in ["Related Platforms"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}<ul>{% for x in ["Help", "Log in", "Create account"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><header><a href="/">AidWire</a><form><label>What are you looking for?</label><input></form><nav><ul>{% for x in ["Updates", "Countries", "Disasters", "Organizations", "Topics", "Jobs", "Training"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></nav></header><main><div class="layout-content"><article class="aw-article aw-article--job"><header><ul class="aw-slug"><li><a href="/country/x">{{location}}</a></li></ul><h1 class="aw-article__title">{{title}}</h1><dl class="aw-meta aw-meta--core"><dt class="visually-hidden">Organization</dt><dd><ul><li><a href="/organization/{{ref}}">{{company}}</a></li></ul></dd><dt>Posted</dt><dd><time>{{date_posted}}</time></dd><dt>Closing date</dt><dd><time>{{end}}</time></dd></dl></header><div class="aw-article__content"><div><!--[-->{{body}}<!--]--></div><section class="aw-how-to-apply"><h2>How to apply</h2><p>Send your CV and a one-page letter to recruitment@aid.example with the reference {{ref}} in the subject line.</p></section></div><footer><section id="details"><h2>Job details</h2><dl class="aw-meta">{% for k,v in [('Country',country),('City',city),('Source',company),('Type',kind),('Career category','Monitoring and Evaluation'),('Years of experience','5-9 years'),('Themes','Water Sanitation Hygiene')] if v %}<dt>{{k}}</dt><dd><ul><li><a href="/jobs?f={{loop.index}}">{{v}}</a></li></ul></dd>{% endfor %}</dl></section><h2>Share</h2>{% for x in ["Share this on Facebook", "Share this on X"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</footer></article><section id="related"><h2>Related Content</h2>{% for t,c in similar %}<article><p><a href="/country/y">Somalia</a></p><h3><a href="/job/{{loop.index}}">{{t}}</a></h3><dl><dt>Organization</dt><dd>{{c}}</dd><dt>Posted</dt><dd>{{loop.index}} May 2025</dd><dt>Closing date</dt><dd>2{{loop.index}} May 2025</dd></dl></article>{% endfor %}</section></div></main><footer><ul>{% for x in ["About us", "Blog", "Contact", "Terms and conditions", "API", "RSS"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><p>Except where otherwise noted, content on this site is the responsibility of its source.</p></footer></body></html>
pages:
- ref: 969035
  title: Program Analyst
  company: Wellspring Relief International
  location: Kenya
  date_posted: 6 May 2025
  body: <p>This position sits in the planning and evaluation office of Wellspring Relief International. The analyst studies how well our programs serve the people they are meant for, and turns the findings into advice that senior leaders can act on. The portfolio covers grants for water, housing and emergency preparedness in eleven regions.</p><h3>Responsibilities</h3><ul><li>Plan and conduct studies of program cost and effectiveness</li><li>Develop performance measures and report on them each quarter</li><li>Draft briefing papers, guidance and replies to oversight bodies</li><li>Monitor partners' spending against approved budgets</li><li>Represent the office in interagency working groups</li></ul><h3>Required experience</h3><ul><li>Four years in monitoring, evaluation or public policy</li><li>A graduate degree in economics, statistics or a related field</li><li>Skill in presenting quantitative findings to non-specialists</li></ul><p>Travel of up to 20 percent is expected. The selected candidate must pass a background investigation before taking up the post.</p><p>We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.</p><p>Because of the number of applications that Wellspring Relief International receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.</p>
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
  country: Kenya
  city: Nairobi
  kind: Job
  end: 27 May 2025
  labels:
    title:
    - Program Analyst
    company:
    - Wellspring Relief International
    location:
    - Kenya
    - Nairobi
    - Nairobi, Kenya
    date_posted:
    - 6 May 2025
    employment_type: null
    salary: []
- ref: 346005
  title: Soil Research Consultant
  company: Dryland Futures Institute
  location: Jordan
  date_posted: 29 Apr 2025
  employment_type: Consultancy
  body: <p>Applications are invited for a researcher to join the terrestrial ecosystems group at Dryland Futures Institute. The project asks how repeated drought changes microbial communities and carbon storage in grassland, and combines a long-running field experiment with laboratory incubations. Funding is in place for 30 months.</p><p><strong>Duties</strong></p><ul><li>Design and lead seasonal sampling campaigns at four field sites</li><li>Analyse amplicon and metagenomic sequence data</li><li>Publish in peer-reviewed journals and present at conferences</li><li>Help to supervise graduate students</li></ul><p><strong>Selection criteria</strong></p><ul><li>A PhD, awarded or submitted, in ecology, microbiology or soil science</li><li>Strong statistical skills in R</li><li>A publication record appropriate to career stage</li><li>Experience with stable isotopes is desirable</li></ul><p>Please submit a cover letter, a curriculum vitae and the names of three referees. Informal enquiries may be sent to Professor Ingrid Rao.</p><p>We know that good work depends on good colleagues, and we put time into training, fair scheduling and listening to the people who do the job. Many of our managers started in this very role.</p><p>Because of the number of applications that Dryland Futures Institute receives, we can only reply to those who are shortlisted. If you have not heard from us within three weeks, please assume that you have not been successful on this occasion.</p>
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
  country: Jordan
  kind: Consultancy
  end: 18 May 2025
  labels:
    title:
    - Soil Research Consultant
    company:
    - Dryland Futures Institute
    location:
    - Jordan
    date_posted:
    - 29 Apr 2025
    employment_type:
    - Consultancy
    salary: []
