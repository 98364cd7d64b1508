language: es
kind: listing
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Empleo público - Ayuntamiento de Torrealmiz</title></head><body><nav><ul>{% for m in ["Alcaldía","Pleno","Concejalías","Ordenanzas","Sede electrónica","Tablón de anuncios","Padrón","Tributos","Turismo"] %}<li><a href="/web/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></nav><section class="portlet"><h1 class="portlet-title">Procesos selectivos en plazo</h1><div class="portlet-body">{% for r in rows %}<div class="asset-abstract"><h3 class="asset-title"><a href="{{r.url}}">{{r.title}}</a></h3><div class="asset-summary"><ul><li>Grupo: {{r.g}}</li><li>Sistema selectivo: {{r.s}}</li><li>Plazo de solicitudes: del {{r.a}} al {{r.end}}</li></ul></div></div>{% endfor %}</div></section><footer>Plaza Mayor, 1 · <a href="/accesibilidad">Accesibilidad</a></footer></body></html>
pages:
- rows:
  - {title: "4 plazas de Auxiliar Administrativo/a (turno libre)", g: C2, s: Oposición, a: 06/05/2025, end: 02/06/2025, url: /empleo/-/auxiliar, labels: {company: null, date_posted: null, title: ["4 plazas de Auxiliar Administrativo/a (turno libre)", "Auxiliar Administrativo/a (turno libre)", "Auxiliar Administrativo/a"]}}
  - {title: "Arquitecto/a Técnico/a Municipal", g: A2, s: Concurso-oposición, a: 29/04/2025, end: 28/05/2025, url: /empleo/-/arquitecto, labels: {company: null, date_posted: null}}
- rows:
  - {title: "Bolsa de trabajo de Trabajador/a Social", g: A2, s: Concurso, a: 10/06/2025, end: 24/06/2025, url: /empleo/-/bolsa-social, labels: {company: null, date_posted: null, title: ["Bolsa de trabajo de Trabajador/a Social", "Trabajador/a Social"]}}
