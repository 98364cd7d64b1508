language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8"><title>Jobs Board &#8211; Stage North Network</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/assets/css/{{a}}.css?v=27">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/assets/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '5852']); _stats.push(['pageview']);</script></head><body class="page page-id-88"><header id="masthead" class="site-header"><p class="site-title"><a href="/">Stage North Network</a></p><p class="site-description">Connecting people who make theatre</p><ul id="primary-menu">{% for m in 'Home|About|Membership|News|Events|Jobs Board|Post a Job|Contact'.split('|') %}<li class="menu-item"><a href="/{{m|lower|replace(' ','-')}}/">{{m}}</a></li>{% endfor %}</ul></header><div id="primary"><article><h1 class="entry-title">Jobs Board</h1><div class="entry-content"><p>Listings are free for members. We only advertise paid work.</p><form class="role_filters"><input placeholder="Keywords"><input placeholder="Location"><ul class="role_types">{% for m in 'Freelance|Full Time|Internship|Part Time|Temporary'.split('|') %}<li><label><input type="checkbox" checked> {{m}}</label></li>{% endfor %}</ul></form><ul class="role_listings">{% for r in rows %}<li class="post-{{5100+loop.index}} role_listing status-publish role-type-{{r.employment_type|lower|replace(' ','-')}}"><a href="{{r.url}}"><img class="org_logo" src="/uploads/{{loop.index}}.png" alt="{{r.company}}"><div class="position"><h3>{{r.title}}</h3><div class="org"><strong>{{r.company}}</strong>{% if r.tag %} <span class="tagline">{{r.tag}}</span>{% endif %}</div></div><div class="place">{{r.location}}</div><ul class="meta"><li class="role-type">{{r.employment_type}}</li><li class="date"><time datetime="{{r.iso}}">Posted {{r.date_posted}}</time></li>{% if r.close %}<li class="deadline"><label>Closes:</label> {{r.close}}</li>{% endif %}</ul></a></li>{% endfor %}</ul><a class="load_more" href="?pg={{page+1}}"><strong>Load more listings</strong></a></div></article></div><aside><h2 class="widget-title">Latest news</h2><ul>{% for m in ['Touring fund opens for second round','Notes from our autumn gathering','Three new trustees join the board'] %}<li><a href="/news/{{loop.index}}/">{{m}}</a><span class="post-date">October {{loop.revindex*6}}, 2018</span></li>{% endfor %}</ul></aside><footer>{% for group in 'Information|Accessibility|Privacy notice|Cookie settings|Terms of use|Site map|Copyright;Help|Contact us|Frequently asked questions|Give feedback|Report a problem|Find us;Stay in touch|Newsletter|Latest news|Events|Media enquiries|RSS feeds'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<div class="c-linklist"><h5>{{g[0]}}</h5><ul>{% for x in g[1:] %}<li class="c-linklist-item"><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></li>{% endfor %}</ul></div>{% endfor %}© 2018 Stage North Network. A company limited by guarantee.</footer></body></html>
pages:
- page: 1
  rows:
  - title: Deputy Stage Manager
    company: Lanternhouse Players
    location: Leeds
    employment_type: Temporary
    date_posted: 1 day ago
    iso: '2018-11-05'
    close: November 23, 2018
    url: https://stagenorth.example/job/deputy-stage-manager/
    labels:
      date_posted:
      - 1 day ago
      - Posted 1 day ago
      - '2018-11-05'
  - title: Marketing & Audiences Officer
    company: The Old Tramshed
    tag: Arts for everyone
    location: Sheffield
    employment_type: Full Time
    date_posted: 4 days ago
    iso: '2018-11-02'
    close: November 30, 2018
    url: https://stagenorth.example/job/marketing-audiences-officer/
    labels:
      date_posted:
      - 4 days ago
      - Posted 4 days ago
      - '2018-11-02'
  - title: Youth Theatre Facilitator
    company: Kittiwake Arts
    location: Whitley Bay, Tyne and Wear
    employment_type: Freelance
    date_posted: 5 days ago
    iso: '2018-11-01'
    url: https://stagenorth.example/job/youth-theatre-facilitator/
    labels:
      date_posted:
      - 5 days ago
      - Posted 5 days ago
      - '2018-11-01'
  - title: Finance Manager
    company: Moorside Dance
    tag: Moving the North
    location: Halifax
    employment_type: Part Time
    date_posted: 1 week ago
    iso: '2018-10-29'
    close: November 19, 2018
    url: https://stagenorth.example/job/finance-manager/
    labels:
      date_posted:
      - 1 week ago
      - Posted 1 week ago
      - '2018-10-29'
  - title: Head of Wardrobe
    company: Theatre Corvina
    location: York
    employment_type: Full Time
    date_posted: 2 weeks ago
    iso: '2018-10-23'
    close: November 12, 2018
    url: https://stagenorth.example/job/head-of-wardrobe/
    labels:
      date_posted:
      - 2 weeks ago
      - Posted 2 weeks ago
      - '2018-10-23'
- page: 2
  rows:
  - title: Trainee Producer
    company: Paper Heron
    location: Manchester
    employment_type: Internship
    date_posted: 2 weeks ago
    iso: '2018-10-22'
    url: https://stagenorth.example/job/trainee-producer/
    labels:
      date_posted:
      - 2 weeks ago
      - Posted 2 weeks ago
      - '2018-10-22'
  - title: Box Office Assistant
    company: The Old Tramshed
    tag: Arts for everyone
    location: Sheffield
    employment_type: Part Time
    date_posted: 3 weeks ago
    iso: '2018-10-16'
    close: November 9, 2018
    url: https://stagenorth.example/job/box-office-assistant/
    labels:
      date_posted:
      - 3 weeks ago
      - Posted 3 weeks ago
      - '2018-10-16'
  - title: Fundraising Consultant
    company: Kittiwake Arts
    location: Anywhere
    employment_type: Freelance
    date_posted: 3 weeks ago
    iso: '2018-10-15'
    url: https://stagenorth.example/job/fundraising-consultant/
    labels:
      date_posted:
      - 3 weeks ago
      - Posted 3 weeks ago
      - '2018-10-15'
  - title: Executive Director
    company: Fellgate Playhouse
    location: Penrith
    employment_type: Full Time
    date_posted: 1 month ago
    iso: '2018-10-04'
    close: November 16, 2018
    url: https://stagenorth.example/job/executive-director/
    labels:
      date_posted:
      - 1 month ago
      - Posted 1 month ago
      - '2018-10-04'
