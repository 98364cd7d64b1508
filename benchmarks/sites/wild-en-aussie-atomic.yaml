language: en
kind: detail
template: |
  {% macro d(n) %}{% for i in range(n) %}<div class="y7k2m0 _1f8qz{{i}}5b _1f8qzhf">{% endfor %}{% endmacro %}{% macro e(n) %}{{'</div>'*n}}{% endmacro %}<!DOCTYPE html><html lang="en-AU"><head><title>{{title}} Job in {{location}} - SCOUT</title><meta property="og:site_name" content="SCOUT"><meta name="description" content="{{body|striptags|truncate(140)}}"></head><body><div id="app">{{d(2)}}<a href="#start">Skip to content</a><header><ul>{% for x in ['Job search', 'Profile', 'Career advice', 'Explore companies', 'Sign in', 'Employer site'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><div role="main">{{d(6)}}{{d(2)}}<h1 class="y7k2m0 _1f8qz4z p3w0l" data-qa-id="ad-heading">{{title}}</h1>{{e(1)}}{{d(1)}}<button><span class="y7k2m0 p3w01" data-qa-id="adv-name">{{company}}</span></button>{% if rating %}<span>{{rating}}</span><a href="/reviews">48 reviews</a> · {% endif %}<a href="/jobs?adv=2">View all jobs</a>{{e(2)}}{% for v in [location,cls,employment_type,pay] if v %}{{d(2)}}<span class="y7k2m0"><svg viewBox="0 0 24 24"><path d="M12 1C7 1 4 5 4 9z"/></svg></span>{{e(1)}}{{d(1)}}<span class="y7k2m0 _1f8qz4z p3w01">{{v}}</span>{{e(2)}}{% endfor %}{{d(1)}}<span class="y7k2m0 p3w022">Posted {{date_posted}}</span>{{e(1)}}{{d(2)}}<a href="/apply">Quick apply</a><button>Save</button>{{e(2)}}<section>{{d(2)}}<div data-qa-id="adDetails"><div class="y7k2m0 _9lq1x0"><!--[-->{{body}}<!--]--></div></div>{{e(2)}}</section><section>{{d(2)}}<h2>Employer questions</h2><span>Your application will include the following questions:</span><ul>{% for x in ['Which of the following statements best describes your right to work in Australia?', "What's your expected annual base salary?", 'How much notice are you required to give your current employer?'] %}<li>{{d(2)}}{{x}}{{e(2)}}</li>{% endfor %}</ul>{{e(2)}}</section>{% if rating %}<section><h2>Company profile</h2>{{d(2)}}<h4>{{company}}</h4><span>Mining, Resources &amp; Energy</span><span>1,001-5,000 employees</span><p>From our head office in Perth we maintain fixed plant for some of the largest resource projects in the country.</p>{{e(2)}}</section>{% endif %}{{d(2)}}<h4>Be careful</h4><span>Don’t provide your bank or credit card details when applying for jobs.</span><a>Learn how to protect yourself</a><button>Report this job ad</button><h3>What can I earn as a {{title}}</h3><a>See more detailed salary information</a>{{e(8)}}</div><footer><ul>{% for x in ['Saved searches', 'Saved jobs', 'Applied jobs', 'About us', 'Newsroom', 'Investors', 'Post a job ad', 'Help centre', 'Protect yourself online'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© SCOUT. All rights reserved</footer>{{e(2)}}</div><script>window.SCOUT_CONFIG={"zone":"anz-1","locale":"en-AU"};</script></body></html>
pages:
- title: Mechanical Fitter | FIFO 8:6
  company: Ironbark Maintenance Group
  rating: '3.6'
  location: Newman, Port Hedland, Karratha & Pilbara WA
  cls: Fitters, Turners & Machinists (Trades & Services)
  employment_type: Casual/Vacation
  pay: $68 - $74 per hour + super
  date_posted: 4d ago
  body: |-
    <ul><li>Flights from Perth, meals and your own room provided</li><li>Ongoing swings with the same crew</li><li>Weekly pay</li></ul>
    <p><strong>About the opportunity</strong></p>
    <p>Ironbark has just been awarded a three year contract at an iron ore processing plant and we are building the crew now. You will work eight days on and six off, alternating between day and night shift, on planned maintenance and breakdowns.</p>
    <p><strong>Day to day</strong></p>
    <ul><li>Changing out crusher liners, screen decks and conveyor pulleys</li><li>Overhauling slurry pumps and gearboxes in the site workshop</li><li>Laser alignment of drives</li><li>Completing risk assessments and isolations before every task</li><li>Closing out work orders with useful notes for the planners</li></ul>
    <p><strong>What you'll need</strong></p>
    <ul><li>Australian recognised trade certificate</li><li>Two years on fixed plant after your apprenticeship</li><li>Current working at heights and confined space tickets</li><li>Manual driver's licence and your own hand tools</li><li>Ability to pass a medical including a drug and alcohol screen</li></ul>
    <p><strong>Why Ironbark?</strong></p>
    <p>Our supervisors all came off the tools and they answer their phones. We pay for ticket renewals, and the village has a pool, a gym and decent internet. Dogging or rigging tickets will put you at the top of the list, and we will help you get them if you stay with us.</p>
    <p>We strongly encourage women and Aboriginal and Torres Strait Islander people to apply. Shortlisting starts immediately so don't wait. Please attach copies of your tickets, as we cannot mobilise you without them.</p>
    <p>You must live within reach of Perth airport and hold full working rights, as sponsorship is not on offer for this role. A national police clearance dated within the last three months will be requested. No recruitment agencies, thanks.</p>
  labels:
    salary:
    - min: 68
      max: 74
      period: hour
- title: Early Childhood Teacher
  company: Little Wattle Preschool Inc
  location: Geelong West, Geelong & Great Ocean Road VIC
  cls: Teaching - Early Childhood (Education & Training)
  employment_type: Part time
  pay: Above award + salary packaging
  date_posted: 19h ago
  body: |-
    Little Wattle is a community run kindergarten with two rooms, a big shady yard and four chooks. After sixteen years one of our teachers is retiring, and we are looking for someone to lead the three year old group from the start of Term 1.<br><br>
    The position is Monday to Wednesday and includes seven and a half hours of planning time away from the children. We close for all school holidays.<br><br>
    <br>You will:<br>
    * Design a play based program that follows the children's interests<br>* Work alongside two experienced diploma qualified educators<br>* Take the group to our bush kinder site one morning a fortnight<br>* Build trusting relationships with families and allied health workers<br>* Contribute to our quality improvement plan<br><br>
    <br>Key selection criteria:<br>
    * An approved early childhood teaching degree and current registration<br>* First aid, asthma and anaphylaxis certificates<br>* Experience of including children with additional needs<br>* Clear, thoughtful written observations<br><br>
    Graduates are welcome to apply and will be given a mentor to help them reach full registration. Our committee funds three professional learning days a year and we staff above the required ratios, so you will get your lunch break.<br><br>
    We are a child safe organisation and all appointments are subject to reference checks. Please address the criteria in a letter to Bronwyn, our Director, by Friday 24 November. You are very welcome to ring and arrange a look around after three o'clock.<br><br>
    We acknowledge the Traditional Owners of the land on which our children learn and play, and pay our respects to Elders past and present. A position description and a copy of our philosophy can be sent to you on request.<br><br>
