language: fr
kind: listing
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>La Ville recrute - Saint-Aurel</title></head><body><nav><ul>{% for m in ["Vos élus","Conseil municipal","État civil","Urbanisme","Marchés publics","Petite enfance","Seniors","Agenda"] %}<li><a href="/mairie/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></nav><main><h1>La Ville recrute</h1><p>{{rows|length}} résultats</p><ul class="liste">{% for r in rows %}<li><article class="carte"><p class="carte__theme">{{r.unit}}</p><h2><a href="{{r.url}}">{{r.title}}</a></h2><p>{{r.g}}</p><p class="carte__dates">Publié le {{r.date_posted}}<br>Date limite de candidature : {{r.end}}</p></article></li>{% endfor %}</ul></main><footer>Hôtel de ville, 2 place des Tilleuls</footer></body></html>
pages:
- rows:
  - {title: "Auxiliaire de puériculture (F/H)", unit: Direction de la petite enfance, g: Catégorie B - Filière médico-sociale, date_posted: 14 mars 2025, end: 18 avril 2025, url: /offres/auxiliaire, labels: {company: null, date_posted: [14 mars 2025, "2025-03-14"]}}
  - {title: "Un·e instructeur·rice des autorisations du droit des sols", unit: Direction de l'urbanisme, g: Catégorie B - Filière administrative, date_posted: 10 mars 2025, end: 6 avril 2025, url: /offres/instructeur, labels: {company: null, date_posted: [10 mars 2025, "2025-03-10"]}}
  - {title: "Jardinier (F/H)", unit: Espaces verts, g: Catégorie C - Filière technique, date_posted: 27 février 2025, end: 31 mars 2025, url: /offres/jardinier, labels: {company: null, date_posted: [27 février 2025, "2025-02-27"]}}
