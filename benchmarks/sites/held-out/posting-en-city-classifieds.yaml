language: en
kind: detail
template: |
  <!DOCTYPE html><html class="no-js"><head><title>{{title}} - {{cat}} - job employment</title><meta name="description" content="{{body|striptags|truncate(150)}}"><meta property="og:site_name" content="townslist"><meta property="og:title" content="{{title}}"><link rel="canonical" href="https://portland.townslist.example/mlt/fbh/{{ref}}.html"></head><body class="posting en desktop"><section class="page-wrap"><header class="top-bar wide"><a class="logo" href="/">TL</a><nav><ul class="crumbs">{% for x in ["portland", "multnomah co", "jobs"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}<li><a href="/search/fbh">{{cat}}</a></li></ul></nav><ul class="acct">{% for x in ["post", "account", "favorites", "hidden"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header>
  <section class="body"><header class="replybar"><button class="reply">reply</button><aside class="flagging"><a href="/flag"><span>x</span> <span>prohibited</span></a><sup>[<a href="/about/prohibited">?</a>]</sup></aside><p class="adinfo reveal">Posted <time class="timeago" datetime="{{iso}}">{{date_posted}}</time></p><div class="prevnext">{% for x in ["◀ prev", "▲", "next ▶"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><a href="#">print</a></header>
  <h2 class="adhead"><span class="star" title="save this post"></span><span class="adheadtext"><span id="headonly">{{title}}</span><small> ({{location}})</small></span><span class="banish"><span class="sr">hide this posting</span></span></h2><section class="userpart"><div class="mapAndFacts">{% if street %}<div class="mapbox"><div id="map" data-latitude="45.52"></div><div class="mapaddr">{{street}}</div><p><small>(<a href="/map">google map</a>)</small></p></div>{% endif %}<p class="factgroup"><span>compensation: <b>{{pay}}</b></span><br><span>employment type: <b>{{employment_type}}</b></span><br></p></div>
  <section id="adtext"><div class="print-only"><p>QR Code Link to This Post</p><div class="qr"></div></div><!--[-->{{body}}<!--]--></section><ul class="notices"><li>Principals only. Recruiters, please don't contact this job poster.</li><li>do NOT contact us with unsolicited services or offers</li></ul><div class="adinfos"><p class="adinfo">post id: 5804{{ref}}</p><p class="adinfo reveal">posted: <time datetime="{{iso}}">{{date_posted}}</time></p>{% if upd %}<p class="adinfo reveal">updated: <time>{{upd}}</time></p>{% endif %}<p class="adinfo">{% for x in ["email to friend", "♥ best of"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</p></div></section></section><footer><ul><li>© 2016 townslist</li>{% for x in ["help", "safety", "privacy", "feedback", "terms", "about", "mobile"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></section></body></html>
pages:
- ref: 972596
  title: Line Cook / Prep Cook
  company: Juniper Table
  location: SE Portland
  date_posted: 2016-09-12 10:41am
  employment_type: full-time
  pay: $14-$16/hr plus tips
  body: |
    Juniper Table is a busy neighborhood restaurant with 70 seats and a menu that changes with the seasons. We make nearly everything in house, from the bread to the pickles, and we need one more steady pair of hands for dinner service and weekend brunch. Our kitchen is small, clean and nobody yells.<br>
    <br>
    THE JOB<br>
    - Set up, run and break down the grill or saute station<br>
    - Prep sauces, stocks and vegetables from our recipes<br>
    - Label, date and rotate everything in the walk-in<br>
    - Help check in deliveries and close the kitchen<br>
    <br>
    YOU SHOULD HAVE<br>
    - At least one year on a high volume line<br>
    - Your own knives and a food handler card<br>
    - Reliable transportation, as we finish after the last bus<br>
    - Friday and Saturday availability<br>
    <br>
    Reply with your resume pasted in the body of the email, or stop by between 2 and 4 and ask for Marco. We will set up a paid trial shift. No phone calls during service please!<br>
    <br>
    WHAT WE OFFER<br>
    - A structured induction and a named mentor<br>
    - Health cover from your first day<br>
    - Regular reviews with a clear path to promotion<br>
    <br>
    People tend to stay at Juniper Table because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.<br>
    <br>
  cat: food/beverage/hospitality
  iso: 2016-09-12T10:41:07-0700
  street: Division St at 34th
  upd: 2016-09-19 8:02am
  labels:
    title:
    - Line Cook / Prep Cook
    company: null
    location:
    - SE Portland
    date_posted:
    - 2016-09-12 10:41am
    - '2016-09-12'
    - 2016-09-12T10:41:07-0700
    employment_type:
    - full-time
    salary:
    - min: 14
      max: 16
      period: hour
- ref: 657841
  title: Maintenance Technician II (2nd Shift)
  location: Gresham, OR
  date_posted: 2016-10-03 3:15pm
  employment_type: full-time
  pay: DOE
  body: |
    The Maintenance Technician keeps production and building equipment at our plant running safely. Working with little supervision, this position troubleshoots mechanical, electrical and pneumatic faults and carries out the preventive maintenance schedule. Hours are 2:30 pm to 11:00 pm, Monday through Friday, with occasional overtime.<br>
    <br>
    ESSENTIAL FUNCTIONS<br>
    - Diagnose and repair conveyors, pumps, gearboxes and air handlers<br>
    - Read schematics and trace faults in 480V three-phase circuits<br>
    - Complete work orders and record parts used<br>
    - Follow lockout/tagout procedures at all times<br>
    - Other duties as assigned<br>
    <br>
    MINIMUM QUALIFICATIONS<br>
    - High school diploma or GED<br>
    - Three years of industrial maintenance experience<br>
    - Basic welding and fabrication skills<br>
    - Valid driver's license<br>
    <br>
    PHYSICAL DEMANDS<br>
    - Lift up to 50 pounds unassisted<br>
    - Climb ladders and work in confined spaces<br>
    - Stand or walk for most of the shift<br>
    <br>
    WHAT WE OFFER<br>
    - A structured induction and a named mentor<br>
    - Health cover from your first day<br>
    - Regular reviews with a clear path to promotion<br>
    <br>
    People tend to stay at our plant because they are trusted to get on with their work. If you meet most of the points above but not all of them, we would still like to hear from you. Offers are subject to references and proof of the right to work.<br>
    <br>
  cat: skilled trades/artisan
  iso: 2016-10-03T15:15:40-0700
  labels:
    title:
    - Maintenance Technician II (2nd Shift)
    company: []
    location:
    - Gresham, OR
    - Gresham
    date_posted:
    - 2016-10-03 3:15pm
    - '2016-10-03'
    - 2016-10-03T15:15:40-0700
    employment_type:
    - full-time
    salary: []
