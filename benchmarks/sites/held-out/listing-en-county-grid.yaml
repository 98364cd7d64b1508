language: en
kind: listing
template: |
  <!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN"><html><head><meta charset="utf-8"><title>Job Opportunities</title><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/themes/main/css/{{a}}.css?v=25">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/themes/main/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '5706']); _stats.push(['pageview']);</script></head><body bgcolor="#FFFFFF"><table width="780"><tr><td colspan="2"><img src="/banner.jpg" alt="County of San Telmo Human Resources"></td></tr><tr><td width="160" valign="top" class="leftnav">{% for m in 'County Home|Job Opportunities|Promotional Jobs|Class Specifications|Job Interest Cards|Salary Schedule|Benefits|Applicant Login|FAQ'.split('|') %}<a href="default.cfm?action=p{{loop.index}}">{{m}}</a><br>{% endfor %}</td><td valign="top"><h2>Job Opportunities</h2><p><font size="2">Welcome to the County's online application system. To apply, click on the job title and then on the "Apply" link. Applications must be received by 5:00 p.m. on the closing date.</font></p><form><b>Search Criteria</b><table><tr>{% for m in 'Accounting|Clerical|Engineering|Health Services|Law Enforcement'.split('|') %}<td><input type="checkbox" checked>{{m}} ({{loop.index%3+1}})</td>{% endfor %}</tr></table><input type="submit" value="Apply Search"></form><p>12 records found. Page # {{page}} of 2</p><table class="CIV_table" cellpadding="3"><tr><th><a href="?sort=1">Position</a></th><th><a href="?sort=2">Emp. Type</a></th><th><a href="?sort=3">Salary</a></th><th><a href="?sort=4">Closing Date</a></th></tr>{% for r in rows %}<tr bgcolor="{{loop.cycle('#FFFFFF','#EEEEEE')}}"><td class="postitle"><a href="{{r.url}}">{{r.title}}</a>{% if page==1 and loop.index<3 %} <font color="red"><i>New!</i></font>{% endif %}</td><td>{{r.employment_type}}</td><td nowrap>{{r.salary}}</td><td>{{r.close}}</td></tr>{% endfor %}</table><a href="?page={{3-page}}">{{'Next' if page==1 else 'Previous'}} page</a></td></tr><tr><td colspan="2" align="center">{% for group in 'Information|Accessibility|Privacy notice|Cookie settings|Terms of use|Site map|Copyright;Help|Contact us|Frequently asked questions|Give feedback|Report a problem|Find us;Stay in touch|Newsletter|Latest news|Events|Media enquiries|RSS feeds'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<dl class="sitemap__group"><dt>{{g[0]}}</dt>{% for x in g[1:] %}<dd><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></dd>{% endfor %}</dl>{% endfor %}<font size="1">625 Court Street, San Telmo, CA 95600 | 24-hour Job Line (209) 555-0163 | An Equal Opportunity Employer</font></td></tr></table></body></html>
pages:
- page: 1
  rows:
  - title: Accountant-Auditor I/II
    employment_type: Full-Time
    salary: $3,864.00 - $5,412.00 Monthly
    close: 03/18/11
    url: default.cfm?action=viewJob&jobID=301038
    labels:
      salary:
      - min: 3864
        max: 5412
        currency: USD
        period: month
      company: null
  - title: Animal Control Officer
    employment_type: Full-Time
    salary: $16.42 - $19.96 Hourly
    close: 03/11/11
    url: default.cfm?action=viewJob&jobID=301078
    labels:
      salary:
      - min: 16.42
        max: 19.96
        currency: USD
        period: hour
      company: null
  - title: Assistant County Counsel
    employment_type: Full-Time
    salary: $108,400.00 - $131,760.00 Annually
    close: 04/01/11
    url: default.cfm?action=viewJob&jobID=301120
    labels:
      salary:
      - min: 108400
        max: 131760
        currency: USD
        period: year
      company: null
  - title: Correctional Cook
    employment_type: Extra Help
    salary: $13.80 Hourly
    close: Continuous
    url: default.cfm?action=viewJob&jobID=301153
    labels:
      salary:
      - min: 13.8
        max: 13.8
        currency: USD
        period: hour
      company: null
  - title: Deputy Sheriff - Lateral
    employment_type: Full-Time
    salary: $4,510.00 - $5,483.00 Monthly
    close: Continuous
    url: default.cfm?action=viewJob&jobID=301188
    labels:
      salary:
      - min: 4510
        max: 5483
        currency: USD
        period: month
      company: null
  - title: Eligibility Worker I (Bilingual)
    employment_type: Limited Term
    salary: $2,650.00 - $3,221.00 Monthly
    close: 03/14/11
    url: default.cfm?action=viewJob&jobID=301225
    labels:
      salary:
      - min: 2650
        max: 3221
        currency: USD
        period: month
      company: null
  - title: Library Aide
    employment_type: Part-Time
    salary: $9.75 - $11.85 Hourly
    close: 03/09/11
    url: default.cfm?action=viewJob&jobID=301264
    labels:
      salary:
      - min: 9.75
        max: 11.85
        currency: USD
        period: hour
      company: null
- page: 2
  rows:
  - title: Park Maintenance Worker
    employment_type: Seasonal
    salary: $11.20 - $13.61 Hourly
    close: 03/25/11
    url: default.cfm?action=viewJob&jobID=301305
    labels:
      salary:
      - min: 11.2
        max: 13.61
        currency: USD
        period: hour
      company: null
  - title: Psychiatrist
    employment_type: Contract
    salary: Depends on Qualifications
    close: Continuous
    url: default.cfm?action=viewJob&jobID=301337
    labels:
      salary: []
      company: null
  - title: Public Health Nurse II
    employment_type: Full-Time
    salary: $5,230.00 - $6,357.00 Monthly
    close: Continuous
    url: default.cfm?action=viewJob&jobID=301371
    labels:
      salary:
      - min: 5230
        max: 6357
        currency: USD
        period: month
      company: null
  - title: Road Superintendent
    employment_type: Full-Time
    salary: $68,112.00 - $82,788.00 Annually
    close: 03/31/11
    url: default.cfm?action=viewJob&jobID=301407
    labels:
      salary:
      - min: 68112
        max: 82788
        currency: USD
        period: year
      company: null
  - title: Senior Office Assistant
    employment_type: Part-Time
    salary: $14.95 - $18.17 Hourly
    close: 03/10/11
    url: default.cfm?action=viewJob&jobID=301445
    labels:
      salary:
      - min: 14.95
        max: 18.17
        currency: USD
        period: hour
      company: null
