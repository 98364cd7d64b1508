language: es
kind: listing
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Empleo | Instituto de Investigación Valdeloma</title></head><body><ul class="menu">{% for m in ["El Instituto","Grupos","Plataformas","Ensayos clínicos","Formación","Transparencia","Perfil del contratante"] %}<li><a href="/es/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul><div class="region-content"><h1>Convocatorias de empleo</h1><table class="views-table"><thead><tr><th>Referencia</th><th>Puesto</th><th>Publicación</th><th>Fin de plazo</th><th>Estado</th></tr></thead><tbody>{% for r in rows %}<tr><td>{{r.ref}}</td><td><a href="{{r.url}}">{{r.title}}</a></td><td>{{r.date_posted}}</td><td>{{r.end}}</td><td><span class="badge">Abierta</span></td></tr>{% endfor %}</tbody></table></div><footer><a href="/aviso">Aviso legal</a></footer></body></html>
pages:
- rows:
  - {title: "Técnico/a superior de laboratorio para el Grupo de Enfermedades Neurodegenerativas", ref: IIV-58/2024, date_posted: 16/09/2024, end: 01/10/2024, url: /empleo/58, labels: {company: null, date_posted: ["16/09/2024", "2024-09-16"]}}
  - {title: "Investigador/a posdoctoral en bioinformática", ref: IIV-57/2024, date_posted: 11/09/2024, end: 26/09/2024, url: /empleo/57, labels: {company: null, date_posted: ["11/09/2024", "2024-09-11"]}}
  - {title: "Gestor/a de proyectos europeos", ref: IIV-54/2024, date_posted: 05/09/2024, end: 30/09/2024, url: /empleo/54, labels: {company: null, date_posted: ["05/09/2024", "2024-09-05"]}}
