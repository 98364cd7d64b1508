language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>Remote {{title}} at {{company}}</title><meta property="og:site_name" content="Far Desk Jobs"><meta name="csrf-token" content="Zk29a"></head><body><header><nav><a href="/">FAR DESK JOBS</a><ul>{% for x in ['Programming', 'Design', 'DevOps and Sysadmin', 'Customer Support', 'Sales and Marketing', 'Copywriting', 'Top 100 Remote Companies', 'Community', 'Post a job'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></nav></header><div class="content"><section id="ad-show"><a href="/">← Back to all jobs</a><div class="ad-header"><div class="ad-header-container"><h3>Posted <time datetime="{{iso}}T14:02:11Z">{{date_posted}}</time></h3><h1>{{title}}</h1>{% for t in tags %}<a href="/t/{{loop.index}}"><span class="ad-tag">{{t}}</span></a>{% endfor %}</div></div><div class="org-card"><div class="ad-logo"><img src="/l.png" alt="{{company}} is hiring a remote {{title}} at Far Desk Jobs."></div><h2><a href="/company/x">{{company}}</a></h2><h3><i class="ico-pin"></i>{{hq}}</h3><h3><a href="https://www.example.com">Website</a></h3><h3>Jobs posted: 7</h3><a class="button">Apply for this position</a></div><div class="ad-container" id="ad-show-container"><!--[-->{{body}}<!--]--></div><div class="apply_tip"><a>Apply for this position</a><p>Please let {{company}} know you found this position on Far Desk Jobs as a way to support us, so we can keep providing you with quality remote jobs.</p></div><div><h4>Help us maintain the quality of jobs posted. Is this job not remote?</h4><a>Let us know!</a></div></section><section class="jobs"><h2>Related Jobs</h2><ul>{% for x in [['Loomly Bay', 'Support Lead', 'USA Only'], ['Tandemly', 'Rails Developer', 'Europe Only'], ['Grainline', 'Content Marketer', 'Anywhere in the World'], ['Hexpad', 'Product Designer', 'Americas Only']] %}<li class="feature"><a href="/remote-jobs/{{loop.index}}"><span class="company">{{x[0]}}</span><span class="title">{{x[1]}}</span><span class="date">Mar {{loop.index}}</span><span class="company">Full-Time</span>/<span class="region company">{{x[2]}}</span></a></li>{% endfor %}</ul></section></div><footer><h4>Get new remote jobs every day</h4><input placeholder="Email"><ul>{% for x in ['FAQ', 'RSS', 'Contact', 'Terms', 'Blog'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></body></html>
pages:
- title: Technical Support Specialist
  company: Formwright
  hq: Portland, Maine
  location: Anywhere in the World
  iso: '2021-03-09'
  date_posted: Mar 9
  employment_type: Full-Time
  tags:
  - Full-Time
  - Customer Support
  - Anywhere in the World
  body: |-
    <div><div><span>Hi! We're Formwright, a profitable company of nineteen people who make an online form builder. We have never had an office or an investor. Our customers are schools, clinics and small businesses, and they stay with us largely because a real person answers their email within the hour.</span></div></div>
    <div><br></div><div><b>About the job</b></div>
    <div><div><span>You'll reply to around forty conversations a day. Some take a minute, and some mean digging through webhook logs or working out why a customer's theme has hidden the submit button. One day each week is kept free of the queue so that you can write help articles or record videos.</span></div></div>
    <div><br></div><div><b>You might be a fit if</b></div>
    <div><div>• You write warm, exact English and enjoy doing it</div><div>• You can read HTML and CSS and have used the browser console</div><div>• You have supported a software product for at least two years</div><div>• You can turn a vague complaint into steps that reproduce a bug</div><div>• You're happy to cover one weekend in six</div></div>
    <div><br></div><div><b>Pay and perks</b></div>
    <div><div><span>The salary is $62,000 USD per year wherever you live. We also give you five weeks of paid leave, $2,000 to set up your workspace and a share of profits each January. When travel is possible again we will go back to meeting once a year somewhere with good food.</span></div></div>
    <div><br></div><div><b>How to apply</b></div>
    <div><div><span>Skip the cover letter and answer the three sample tickets on our application page. We read every one with the names removed. Applications close on March 26, and you'll hear from us either way by the middle of April. Finalists do a short paid trial alongside the team.</span></div></div>
    <div><br></div><div><b>A typical day</b></div>
    <div><div><span>You start by reading the handover note from whoever was on before you, then take the oldest conversations first. A school secretary can't find last term's responses, so you restore them. A developer says our signatures don't validate, and you notice that his server is trimming whitespace. After lunch you spot that three people have stumbled over the same setting, and you write it up for the designers. You finish on time and close the laptop.</span></div></div>
    <div><br></div><div><b>What this job isn't</b></div>
    <div><div><span>It isn't a stepping stone into engineering, and there are no sales targets. We don't offer phone support. We have one meeting a week, which is recorded for those who are asleep, and nearly everything else happens in writing. People who need the buzz of an office tend to find us too quiet.</span></div></div>
    <div><div><span>If you live outside the United States we'll hire you through a local employer of record, so that you get the protections that are normal in your country.</span></div></div>
  labels:
    date_posted:
    - Mar 9
    - '2021-03-09'
    salary:
    - min: 62000
      max: 62000
      period: year
