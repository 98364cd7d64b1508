language: fr
kind: listing
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>Offres d'emploi - Institut des matériaux du Ponant</title></head><body><div class="menu"><ul>{% for m in ["Présentation","Équipes","Plateformes","Publications","Séminaires","Annuaire","Nous rejoindre","Intranet"] %}<li><a href="spip.php?rubrique{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></div><div id="contenu"><h1>Offres d'emploi</h1><dl class="liste-articles">{% for r in rows %}<dt><a href="{{r.url}}">{{r.title}}</a></dt><dd>{{r.unit}}</dd><dd>{{r.employment_type}} – {{r.location}} – Prise de fonction : {{r.start}}</dd>{% endfor %}</dl></div><div class="encart"><h2>À la une</h2><ul><li><a href="spip.php?article700">Fête de la science</a> 3 octobre 2024</li><li><a href="spip.php?article698">Soutenance de thèse de Maëlle Kervoas</a> 24 septembre 2024</li></ul></div></body></html>
pages:
- rows:
  - {title: "Ingénieur-e d'études en caractérisation des couches minces par diffraction des rayons X (BAP B)", unit: Plateforme d'analyse structurale, employment_type: CDD, location: Brest, start: 01/01/2025, url: "/spip.php?article712", labels: &l {company: null}}
  - {title: "Post-doctorat H/F : électrolytes solides pour batteries sodium-ion", unit: Équipe Stockage de l'énergie, employment_type: CDD, location: Lorient, start: 01/02/2025, url: "/spip.php?article709", labels: *l}
  - {title: "Gestionnaire financier et comptable H/F", unit: Services communs, employment_type: CDI, location: Brest, start: dès que possible, url: "/spip.php?article705", labels: *l}
