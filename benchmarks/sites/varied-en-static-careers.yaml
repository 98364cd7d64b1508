language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en"><head><meta charset="utf-8"><title>Careers: {{title|e}} · Pawlane</title><meta name="generator" content="Hugo 0.92.0"><meta name="description" content="Practice software vets enjoy using."><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><div class="bg-indigo-700 text-white">New: online payments are here. <a href="/blog">Read the announcement →</a></div><nav class="flex px-6"><a href="/">Pawlane</a>{% for m in ['Product', 'Pricing', 'Customers', 'Docs', 'Blog', 'Sign in', 'Book a demo'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</nav><div class="relative overflow-hidden"><div class="mx-auto max-w-3xl"><a class="text-sm" href="/careers">← All open roles</a><p class="uppercase text-xs">Engineering</p><h1 class="text-4xl font-bold">{{title|e}}</h1><p class="mt-2 text-gray-500">{{location|e}} · {{employment_type|e}}{% if pay %} · {{pay|e}} + equity{% endif %}</p></div></div><div class="mx-auto max-w-3xl"><div class="prose prose-lg"><!--[-->{{body}}<!--]--></div><div class="mt-12 rounded-lg bg-gray-50"><h3>Sound like you?</h3><p>Drop us a note with something you have built. No recruiters, please.</p><a href="mailto:work@pawlane.example">Apply by email</a></div>{% if extra %}<div class="mt-8"><h3>Other openings</h3>{% for r in [['Account Executive', 'Chicago · Full-time'], ['Support Specialist', 'Remote · Part-time'], ['Product Designer', 'Toronto · Contract']] %}<a class="block" href="/careers/{{loop.index}}"><span class="font-medium">{{r[0]}}</span><span class="text-gray-500">{{r[1]}}</span></a>{% endfor %}</div>{% endif %}</div><footer class="grid"><ul>{% for m in ['Features', 'Changelog', 'Status', 'Security', 'About', 'Careers', 'Press', 'Terms'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><p>© 2022 Pawlane, Inc.</p></footer></body></html>
pages:
- title: Senior Backend Engineer
  company: Pawlane
  location: Remote (US or Canada)
  employment_type: Full-time
  pay: $150k–$185k
  labels:
    location:
    - Remote (US or Canada)
    - Remote
    salary:
    - min: 150000
      max: 185000
    company:
    - Pawlane
    - Pawlane, Inc.
  body: |-
    <p>Pawlane builds scheduling and billing software that more than 900 veterinary practices rely on every day. We started with one customer and a spreadsheet, and we still talk to the people who use our product every week.</p><p>We are looking for a Senior Backend Engineer to join a team of six. You will own features from the first sketch to production and help us split a ten-year-old application into parts that are easier to change.</p>
    <h2>What you'll do</h2><ul><li><p>Design, build and operate the services behind appointments, reminders and payments</p></li><li><p>Work with product and design to turn customer problems into small releases</p></li><li><p>Review code and pair with colleagues who are earlier in their careers</p></li><li><p>Take part in an on-call rotation, roughly one week in eight</p></li><li><p>Improve the speed of our test suite and deployment pipeline</p></li></ul>
    <h2>What we're looking for</h2><ul><li><p>Several years of experience with Python, Ruby or Go in production</p></li><li><p>A good understanding of PostgreSQL, including query plans and migrations</p></li><li><p>Clear writing, since most of our decisions are made in documents</p></li><li><p>Experience supporting colleagues in our Toronto and Lisbon offices is a plus</p></li></ul>
    <h2>Perks and benefits</h2><ul><li><p>Health, dental and vision cover for you and your family</p></li><li><p>An annual learning budget of $1,500 and a laptop of your choice</p></li><li><p>Sixteen weeks of paid parental leave</p></li><li><p>Two team gatherings a year, with travel paid</p></li></ul>
    <h2>How we hire</h2><p>The process has three steps: a short call, a practical exercise of about two hours, and conversations with your future teammates. We reply to everyone.</p><p>If you do not meet every point above, please apply anyway. Pawlane is an equal opportunity employer and will gladly adjust the process to your needs.</p>
- title: Platform Engineer, Payments
  company: Pawlane
  location: Denver, CO
  employment_type: Full-time
  extra: '1'
  labels:
    location:
    - Denver, CO
    - Denver
    salary: []
    company:
    - Pawlane
    - Pawlane, Inc.
  body: |-
    <p>Pawlane builds scheduling and billing software that more than 900 veterinary practices rely on every day. We started with one customer and a spreadsheet, and we still talk to the people who use our product every week.</p><p>We are looking for a Platform Engineer, Payments to join a team of six. You will own features from the first sketch to production and help us split a ten-year-old application into parts that are easier to change.</p>
    <h2>What you'll do</h2><ul><li><p>Design, build and operate the services behind appointments, reminders and payments</p></li><li><p>Work with product and design to turn customer problems into small releases</p></li><li><p>Review code and pair with colleagues who are earlier in their careers</p></li><li><p>Take part in an on-call rotation, roughly one week in eight</p></li><li><p>Improve the speed of our test suite and deployment pipeline</p></li></ul>
    <h2>What we're looking for</h2><ul><li><p>Several years of experience with Python, Ruby or Go in production</p></li><li><p>A good understanding of PostgreSQL, including query plans and migrations</p></li><li><p>Clear writing, since most of our decisions are made in documents</p></li><li><p>Experience supporting colleagues in our Toronto and Lisbon offices is a plus</p></li></ul>
    <h2>Perks and benefits</h2><ul><li><p>Health, dental and vision cover for you and your family</p></li><li><p>An annual learning budget of $1,500 and a laptop of your choice</p></li><li><p>Sixteen weeks of paid parental leave</p></li><li><p>Two team gatherings a year, with travel paid</p></li></ul>
    <h2>How we hire</h2><p>The process has three steps: a short call, a practical exercise of about two hours, and conversations with your future teammates. We reply to everyone.</p><p>If you do not meet every point above, please apply anyway. Pawlane is an equal opportunity employer and will gladly adjust the process to your needs.</p>
