language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Jobs - Lumora Energy</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/static/css/{{a}}.css?v=28">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/static/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '5925']); _stats.push(['pageview']);</script></head><body class="bg-brand-page text-brand-ink" data-controller="careers"><dialog aria-label="Cookies"><h2>This website uses cookies to ensure you get the best experience.</h2><button>Accept all cookies</button><button>Decline all non-necessary cookies</button></dialog><header class="flex items-center justify-between px-6"><button>Career menu</button><a href="/"><img alt="Lumora Energy career site" src="/l.png"></a><ul class="hidden">{% for m in 'Start|Jobs|Departments|Locations|People|Connect'.split('|') %}<li><a class="block py-2" href="/{{m|lower}}">{{m}}</a></li>{% endfor %}</ul></header><main><section class="relative py-16"><h1 class="text-4xl font-bold text-center">Current job openings</h1><form class="flex flex-wrap gap-2"><input placeholder="Search jobs…">{% for m in ['Department','Location','Remote status'] %}<details><summary>{{m}}</summary><button>All</button></details>{% endfor %}</form><div class="mx-auto text-lg max-w-3xl"><h2 class="text-center">11 jobs</h2><ul id="openings_container">{% for r in rows %}<li class="w-full transition-opacity border-b last:border-b-0"><a class="flex flex-col py-6 text-center sm:px-6 hover:bg-gradient-soft" href="{{r.url}}"><span class="text-brand-link font-semibold sm:min-w-[25%]" title="{{r.title}}">{{r.title|truncate(48,true,'...',0)}}</span><div class="mt-1 text-md">{% if r.dept %}<span>{{r.dept}}</span> <span class="mx-[2px]">&middot;</span> {% endif %}<span>{{r.location}}</span>{% if r.mode %} <span class="mx-[2px]">&middot;</span> <span class="inline-flex items-center gap-x-2">{{r.mode}} <i class="w-4 h-4 fas fa-wifi"></i></span>{% endif %}</div></a></li>{% endfor %}</ul>{% if page==1 %}<a class="btn" href="/jobs?page=2">Show 5 more</a>{% endif %}</div></section><section><h2>About Lumora Energy</h2><p>We help households store and share solar power across northern Europe.</p><dl><dt>Founded in</dt><dd>2016</dd><dt>Co-workers</dt><dd>230</dd></dl></section></main><footer>{% for group in 'Information|Accessibility|Privacy notice|Cookie settings|Terms of use|Site map|Copyright;Help|Contact us|Frequently asked questions|Give feedback|Report a problem|Find us;Stay in touch|Newsletter|Latest news|Events|Media enquiries|RSS feeds'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<dl class="footer-col"><dt>{{g[0]}}</dt>{% for x in g[1:] %}<dd><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></dd>{% endfor %}</dl>{% endfor %}<a href="/data-privacy">Data & privacy</a> <a href="/login">Employee login</a> <a href="https://crewloom.example">Applicant tracking system by Crewloom</a></footer><div class="cc-window"><p>This site uses cookies to remember your preferences and to measure how it is used. You can change your choice at any time.</p><button type="button">Accept</button></div></body></html>
pages:
- page: 1
  rows:
  - title: Senior Backend Engineer
    dept: Product & Tech
    location: Stockholm
    mode: Hybrid
    url: https://careers.lumora.example/jobs/4810038-senior-backend-engineer
    labels:
      company: null
  - title: Customer Success Specialist (Dutch speaking), parental leave cover
    dept: Customer Care
    location: Amsterdam
    mode: Hybrid
    url: https://careers.lumora.example/jobs/4810078-customer-success-specialist-dutch-speaking-parental-leave-cover
    labels:
      company: null
  - title: Installation Planner
    dept: Operations
    location: Malmö
    url: https://careers.lumora.example/jobs/4810120-installation-planner
    labels:
      company: null
  - title: Group Financial Controller
    dept: Finance
    location: Stockholm
    url: https://careers.lumora.example/jobs/4810153-group-financial-controller
    labels:
      company: null
  - title: Account Executive
    dept: Sales
    location: Multiple locations
    mode: Fully Remote
    url: https://careers.lumora.example/jobs/4810188-account-executive
    labels:
      company: null
  - title: Working Student Marketing
    location: Berlin
    mode: Hybrid
    url: https://careers.lumora.example/jobs/4810225-working-student-marketing
    labels:
      company: null
- page: 2
  rows:
  - title: Embedded Software Developer
    dept: Product & Tech
    location: Gothenburg
    url: https://careers.lumora.example/jobs/4810264-embedded-software-developer
    labels:
      company: null
  - title: Electrician
    dept: Operations
    location: Uppsala
    url: https://careers.lumora.example/jobs/4810305-electrician
    labels:
      company: null
  - title: Electrician
    dept: Operations
    location: Västerås
    url: https://careers.lumora.example/jobs/4810337-electrician
    labels:
      company: null
  - title: Power Trading Analyst
    dept: Energy Markets
    location: Oslo, Stockholm
    mode: Hybrid
    url: https://careers.lumora.example/jobs/4810371-power-trading-analyst
    labels:
      company: null
  - title: People Partner
    dept: People
    location: Stockholm
    mode: Hybrid
    url: https://careers.lumora.example/jobs/4810407-people-partner
    labels:
      company: null
