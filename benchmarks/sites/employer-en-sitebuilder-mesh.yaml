language: en
kind: detail
template: |
  {% macro rt(id, inner) %}<div id="comp-l{{ id }}" class="Qz7mWe Hn2pLa comp-l{{ id }} sb-rich-text" data-testid="richTextElement">{{ inner }}</div>{% endmacro %}
  {% macro p(t, s=16) %}<p class="font_8 sb-rich-text__text" style="font-size:{{ s }}px; line-height:1.6em;"><span style="letter-spacing:normal;"><span class="color_15">{{ t }}</span></span></p>{% endmacro %}
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="Sitebloom Website Builder"><title>Copy of Employment | Second Wind Cidery</title><meta property="og:site_name" content="Second Wind Cidery"></head>
  <body><div id="SITE_CONTAINER"><div id="main_MF"><div id="masterPage" class="mesh-layout"><div id="SITE_HEADER" class="xK4ufd"><div data-mesh-id="SITE_HEADERinlineContent-gridContainer">{{ rt('8a1x0q', '<h1 class="font_0"><a href="/">SECOND WIND CIDERY</a></h1>') }}<sb-dropdown-menu id="comp-k2menu"><ul>{% for m in ['HOME', 'OUR CIDERS', 'TASTING ROOM', 'WEDDINGS', 'CIDER CLUB', 'EMPLOYMENT', 'More'] %}<li><a href="/{{ m|lower|replace(' ', '-') }}"><div><p class="Tb91aa">{{ m }}</p></div></a></li>{% endfor %}</ul></sb-dropdown-menu><a href="/cart">Cart 0</a></div></div>
  <div id="PAGES_CONTAINER"><div id="SITE_PAGES"><div id="c1x9p" class="dB3r7k"><section id="comp-lq01" class="Oq2sec"><div data-mesh-id="comp-lq01inlineContent"><div data-mesh-id="comp-lq01inlineContent-gridContainer">
  {{ rt('q0h2aa', '<h2 class="font_2" style="font-size:56px; text-align:center;"><span>We\'re Hiring!</span></h2>') }}<div id="comp-lq0img"><sb-image><img src="https://static.sitebloom.example/media/9f2.jpg" alt="IMG_4471.jpg"></sb-image></div></div></div></section>
  <section id="comp-lq02" class="Oq2sec"><div data-mesh-id="comp-lq02inlineContent"><div data-mesh-id="comp-lq02inlineContent-gridContainer">
  {{ rt('q1t7bc', '<h3 class="font_3" style="font-size:32px;"><span style="font-weight:bold;">' ~ title ~ '</span></h3>') }}
  {{ rt('q1u3kd', p('<b>Position Type:</b> ' ~ employment_type ~ '<br><b>Where:</b> ' ~ location ~ '<br><b>Pay:</b> ' ~ salary ~ '<br><b>Start Date:</b> April 15, 2024')) }}
  <!--[-->{% for group in groups %}<div id="comp-lq2{{ loop.index }}zr" class="Qz7mWe Hn2pLa sb-rich-text" data-testid="richTextElement">{% for t in group %}{{ p(t, 20 if loop.first else 16) }}{% endfor %}{{ p('&#8203;') }}</div>{% endfor %}<!--]-->
  <div id="comp-lq3btn"><a href="/_files/application.pdf" class="uD8btn"><span>Download Application</span></a></div></div></div></section>
  <section id="comp-lq04" class="Oq2sec">{{ rt('q4aa01', '<h3 class="font_3">Join the Cider Club</h3>' ~ p('Six bottles every season for $79, free tastings for you and a guest, and first pick of our small batches.')) }}<form><input placeholder="Enter your email here*"><button>Subscribe Now</button>{{ p('Thanks for submitting!') }}</form></section></div></div></div>
  <div id="SITE_FOOTER">{{ rt('f001aa', p('HOURS') ~ p('Thu - Sun, 12 - 7pm') ~ p('4180 Orchard Hill Road, Trumansburg, NY 14886')) }}{{ rt('f002bb', p('©2024 by Second Wind Cidery LLC. Proudly created with Sitebloom', 12)) }}</div></div></div></div></body></html>
pages:
- title: Cellar Hand & Orchard Helper
  employment_type: Full-time, seasonal
  location: Interlaken, NY
  salary: Starting at $18.50/hr
  groups:
  - [About Us, "We are a family cidery growing thirty kinds of bittersweet apples on a hill above the lake. There are seven of us in summer, and everybody does a bit of everything."]
  - [What You'd Be Doing, "• Planting, tying and thinning young trees in the spring", "• Washing tanks, kegs and floors (honestly, a lot of washing)", "• Running the bottling line and labeler one day a week", "• Picking, sorting and pressing from September until the fruit is gone", "• Covering our farmers market stand now and then"]
  - [Who We're Looking For, "You are 21 or over, can lift 55 lbs all day and show up on time when it rains. Tractor or forklift experience is a plus, but we have happily trained teachers, cooks and one accountant."]
  - [The Good Stuff, "Staff lunch on pressing days, a case of cider every month and all the apples you can carry. Two of our year-round crew began in this job."]
  - [To Apply, "Drop off an application at the tasting room and ask for Marguerite. Please include two references."]
  labels: {company: [Second Wind Cidery, Second Wind Cidery LLC], employment_type: ["Full-time, seasonal", Full-time, seasonal], salary: [{min: 18.5, max: null, currency: USD, period: hour}]}
