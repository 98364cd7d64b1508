language: ca
kind: listing
template: |
  <!DOCTYPE html><html lang="ca"><head><meta charset="utf-8"><title>Treballa amb nosaltres | Consorci Sanitari de la Vall Serena</title></head><body><nav><ul>{% for m in ["Ciutadania","Professionals","Centres","Docència i recerca","Transparència","Actualitat","Contacte"] %}<li><a href="/ca/{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></nav><main><h1>Convocatòries obertes</h1>{% for r in rows %}<div class="panel panel-default"><div class="panel-heading"><small>Ref. {{r.ref}}</small><h2>{{r.title}}</h2></div><div class="panel-body"><dl><dt>Servei</dt><dd>{{r.unit}}</dd><dt>Població</dt><dd>{{r.location}}</dd><dt>Jornada</dt><dd>{{r.employment_type}}</dd><dt>Data de publicació</dt><dd>{{r.date_posted}}</dd><dt>Termini</dt><dd>{{r.end}}</dd></dl><a class="btn" href="{{r.url}}">Bases i inscripció</a></div></div>{% endfor %}</main><footer><a href="/avis">Avís legal</a></footer></body></html>
pages:
- rows:
  - {title: "Metge/essa especialista en Medicina Familiar i Comunitària", ref: 2024/081, unit: Atenció Primària, location: Manlleu, employment_type: Completa, date_posted: 22/10/2024, end: 15/11/2024, url: /ca/ofertes/81, labels: {company: null, date_posted: ["22/10/2024", "2024-10-22"]}}
  - {title: "Infermer/a de quiròfan", ref: 2024/079, unit: Bloc Quirúrgic, location: Vic, employment_type: Completa, date_posted: 17/10/2024, end: 31/10/2024, url: /ca/ofertes/79, labels: {company: null, date_posted: ["17/10/2024", "2024-10-17"]}}
  - {title: "Tècnic/a de farmàcia, caps de setmana", ref: 2024/076, unit: Farmàcia Hospitalària, location: Vic, employment_type: Parcial, date_posted: 14/10/2024, end: 28/10/2024, url: /ca/ofertes/76, labels: {company: null, date_posted: ["14/10/2024", "2024-10-14"]}}
