language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>{{title}} | {{cat}} | Saskatoon | Swapaloo</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/themes/main/css/{{a}}.css?v=13">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/themes/main/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '4830']); _stats.push(['pageview']);</script></head><body id="PageAd"><div id="Header"><a href="/" class="logo">Swapaloo</a><form><input placeholder="Search for anything..."><select>{% for m in 'All Categories|Buy & Sell|Cars & Vehicles|Real Estate|Jobs|Services|Pets|Community'.split('|') %}<option>{{m}}</option>{% endfor %}</select></form><a href="/register">Register</a> or <a href="/login">Sign In</a> <a href="/post">Post ad</a></div>
  <div class="crumbs-2841170">{% for m in ['Saskatchewan','Saskatoon','Jobs',cat] %}<span class="crumb-99120"><a href="/b/{{loop.index}}">{{m}}</a> &gt; </span>{% endfor %}Ad ID {{id}}</div>
  <div id="AdPage"><div class="mainCol-1522885"><h1 class="heading-2323565">{{title}}</h1><div class="metaBox-4100211"><div class="when-383942">Posted <time datetime="{{iso}}T15:12:00.000Z">{{date_posted}}</time></div><div class="where-286757"><span class="addr-361794">{{location}}</span> <a href="#map">(View Map)</a></div></div><div class="attrs-2108313"><ul>{% for k,v in [('Job Offered By',by),('Company',company),('Job Type',employment_type)] if v %}<li><dl class="attr-983037"><dt class="attrKey-240934">{{k}}</dt><dd class="attrVal-257493">{{v}}</dd></dl></li>{% endfor %}</ul></div><div class="textBox-3544745"><h3>Description</h3><div><!--[-->{{body}}<!--]--></div><button>Show more</button></div><span>213 visits</span><a href="#">Report Ad</a></div>
  <div class="sideCol-77120"><button>Favourite</button><h3>Apply to this job</h3><form><textarea>Hi, I'm interested! Please contact me if this is still available.</textarea><label>Attach resume</label><input type="file"><button>Send message</button></form><p>To deter and identify potential fraud, spam or suspicious behaviour, we anonymize your email address and reserve the right to monitor conversations.</p><div class="seller-5521"><a href="/u/551">View 2 listings</a><div>On Swapaloo since March 2014</div></div></div>
  <div class="related-90122"><h2>Similar ads</h2><ul>{% for t in ['Class 1A driver wanted $28/hr','Dishwasher evenings','Framers and helpers needed','Farm labourer for seeding'] %}<li><a href="/v/14{{loop.index}}"><div class="cardTitle-11">{{t}}</div><div class="cardPlace-12">Saskatoon</div><div>{{loop.index+1}} days ago</div></a></li>{% endfor %}</ul></div></div>
  <div id="Footer">{% for group in 'Information|Accessibility|Privacy notice|Cookie settings|Terms of use|Site map|Copyright;Help|Contact us|Frequently asked questions|Give feedback|Report a problem|Find us;Stay in touch|Newsletter|Latest news|Events|Media enquiries|RSS feeds'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<dl class="footer-col"><dt>{{g[0]}}</dt>{% for x in g[1:] %}<dd><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></dd>{% endfor %}</dl>{% endfor %}{% for m in 'About|Careers|Member Benefits|Advertise|Terms of Use|Privacy Policy|Posting Policy|Help Desk|Online Safety Tips'.split('|') %}<a href="/help/{{loop.index}}">{{m}}</a> {% endfor %}© 2019 Swapaloo Ltd.</div></body></html>
pages:
- id: 1428837
  title: Experienced Line Cook
  cat: Bar, Food & Hospitality
  by: Business
  company: The Copper Grouse
  employment_type: Full-Time
  location: 412 Alder Ave, Saskatoon, SK S7N 1B5
  date_posted: 3 days ago
  iso: '2019-04-22'
  labels: {location: ['412 Alder Ave, Saskatoon, SK S7N 1B5', 'Saskatoon, SK', Saskatoon], date_posted: [3 days ago, Posted 3 days ago, '2019-04-22', '2019-04-22T15:12:00.000Z'], salary: [{min: 15, max: 17, currency: CAD, period: hour}]}
  body: <p>Busy neighbourhood pub is looking for a line cook to start before patio season. We make almost everything from scratch and the menu changes four times a year.</p><p>Must have:<br>- 2 years on a line, grill or saute<br>- Food safety certificate<br>- Evening and weekend availability</p><p>Wage $15-$17/hr plus tip out</p><p>Staff meal every shift, benefits after 6 months. Reply to this ad or drop off a resume between 2 and 4 and ask for Chef Marnie. No phone calls please.</p>
- id: 1429904
  title: Lawn care crew members needed ASAP
  cat: General Labour
  by: Individual
  employment_type: Temporary
  location: Warman, SK
  date_posted: about 5 hours ago
  iso: '2019-04-25'
  labels: {location: ['Warman, SK', Warman], date_posted: [about 5 hours ago, Posted about 5 hours ago, '2019-04-25', '2019-04-25T15:12:00.000Z']}
  body: Small family run outfit needs 2 people for spring clean ups and weekly mowing, May through end of October. Monday to Friday 7:30 start, the odd Saturday if we get rained out.<br><br>You need your own steel toes and a way to get to the shop. Class 5 licence and experience pulling a trailer is an asset. Students welcome.<br><br>Pay depends on experience, paid every 2 weeks. Text Dale with a bit about yourself and when you can start.
