language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Open positions | Verhallen Institute for Cell Biology</title></head><body><header><ul class="menu">{% for m in ["About","Research groups","Core facilities","PhD programme","Seminars","News","Careers","Contact"] %}<li class="menu-item"><a href="/{{m|lower|replace(' ','-')}}">{{m}}</a></li>{% endfor %}</ul></header>
  <main><h1>Open positions</h1><p>We are an international community of 280 scientists and support staff. Our working language is English.</p><div class="view view-jobs"><div class="view-content">{% for r in rows %}<div class="views-row"><div class="views-field views-field-field-group">{{r.unit}}</div><div class="views-field views-field-title"><h3><a href="{{r.url}}">{{r.title}}</a></h3></div><div class="views-field views-field-field-deadline"><span class="views-label">Apply by </span><time datetime="{{r.iso}}">{{r.end}}</time></div></div>{% endfor %}</div></div></main>
  <aside><h2>Latest news</h2>{% for m in ["How cells measure their own size","Two starting grants awarded","New cryo-EM facility opens"] %}<div class="news-teaser"><time>{{loop.index*7}} August 2025</time><h4><a href="/news/{{loop.index}}">{{m}}</a></h4></div>{% endfor %}</aside><footer><a href="/privacy">Privacy</a></footer></body></html>
pages:
- rows:
  - {title: "Postdoctoral Researcher (f/m/d) in Membrane Trafficking and Quantitative Live Imaging", unit: Okonkwo Lab, end: 30 September 2025, iso: "2025-09-30", url: /careers/postdoc-membrane, labels: &l {company: null}}
- rows:
  - {title: "Staff Scientist, Mass Spectrometry (f/m/d)", unit: Proteomics Core Facility, end: 15 November 2025, iso: "2025-11-15", url: /careers/staff-scientist, labels: *l}
  - {title: "PhD Student in Chromatin Biology (f/m/d), 65% TV-L E13", unit: Lindqvist Lab, end: 1 December 2025, iso: "2025-12-01", url: /careers/phd-chromatin, labels: *l}
  - {title: "Grants Officer (f/m/d)", unit: Administration, end: 7 November 2025, iso: "2025-11-07", url: /careers/grants-officer, labels: *l}
