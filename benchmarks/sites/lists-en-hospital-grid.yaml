language: en
kind: listing
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>Vacancies - St Brannock's Hospital</title></head><body><ul id="nav">{% for m in ["Patients","Visitors","Departments","GP referrals","Research","Careers","Donate"] %}<li><a href="/{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul><div class="entry-content"><h1>Vacancies</h1><p>Applications close at noon on the date shown.</p><table><tbody><tr><td><strong>Post</strong></td><td><strong>Directorate</strong></td><td><strong>Contract</strong></td><td><strong>Closing</strong></td><td><strong>Interviews</strong></td><td></td></tr>{% for r in rows %}<tr><td>{{r.title}}</td><td>{{r.unit}}</td><td>{{r.employment_type}}</td><td>{{r.end}}</td><td>{{r.i}}</td><td><a href="{{r.url}}">Job description</a></td></tr>{% endfor %}</tbody></table></div><footer>Registered charity. <a href="/privacy">Privacy</a></footer></body></html>
pages:
- rows:
  - {title: "Clinical Nurse Manager 2 - Haematology Day Ward", unit: Nursing, employment_type: Permanent, end: 14/02/2025, i: 26/02/2025, url: /uploads/cnm2.pdf, labels: &l {company: null}}
  - {title: "Senior Physiotherapist (Respiratory)", unit: Clinical Services, employment_type: Fixed Term, end: 17/02/2025, i: TBC, url: /uploads/physio.pdf, labels: *l}
  - {title: "Medical Secretary, Grade IV", unit: Operations, employment_type: Permanent, end: 21/02/2025, i: 05/03/2025, url: /uploads/secretary.pdf, labels: *l}
  - {title: "Registrar in Anaesthesiology", unit: Perioperative Care, employment_type: Fixed Term, end: 28/02/2025, i: TBC, url: /uploads/registrar.pdf, labels: *l}
