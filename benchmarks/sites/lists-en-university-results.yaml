language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Current vacancies - University of Harnmouth</title></head><body><div id="menu"><ul>{% for m in ["All vacancies","Academic","Research","Professional Services","Technical","Jobs by email","Staff benefits","Relocating","Login"] %}<li><a href="/vacancies.aspx?cat={{loop.index}}">{{m}}</a></li>{% endfor %}</ul></div>
  <div id="content"><h1>Current vacancies</h1>{% for r in rows %}{% if r.h %}<h2>{{r.h}}</h2>{% endif %}<div class="vacancy"><h3><a href="{{r.url}}">{{r.title}}</a></h3><p class="dept">{{r.unit}}</p><table><tr><td><b>Location:</b></td><td>{{r.location}}</td></tr><tr><td><b>Salary:</b></td><td>{{r.pay}}</td></tr><tr><td><b>Hours:</b></td><td>{{r.employment_type}}</td></tr><tr><td><b>Closing Date:</b></td><td>{{r.end}}</td></tr><tr><td><b>Reference:</b></td><td>{{r.url[-7:]}}</td></tr></table></div>{% endfor %}</div><footer>© 2024 University of Harnmouth</footer></body></html>
pages:
- rows:
  - {h: Academic, title: "Lecturer/Senior Lecturer in Criminology (Teaching and Research)", unit: School of Law, location: Harnmouth, pay: "£45,585 to £64,914 per annum", employment_type: Full Time, end: Sunday 16 June 2024, url: "/vacancy.aspx?ref=0412-24", labels: {company: null, salary: [{min: 45585, max: 64914, currency: GBP, period: year}]}}
  - {title: "Research Fellow in Coastal Sediment Dynamics", unit: Faculty of Science and Engineering, location: Plymouth, pay: "£37,099 to £44,263 per annum", employment_type: Full Time, end: Friday 21 June 2024, url: "/vacancy.aspx?ref=0398-24", labels: {company: null, salary: [{min: 37099, max: 44263, currency: GBP, period: year}]}}
  - {h: Professional Services, title: "Timetabling Officer", unit: Academic Registry, location: Harnmouth, pay: Grade 5, employment_type: Part Time, end: Monday 10 June 2024, url: "/vacancy.aspx?ref=0420-24", labels: {company: null}}
