language: de
kind: listing
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Offene Stellen — Institut für Auenforschung</title></head><body class="template-summary_view portaltype-collection"><aside id="portal-column-one"><ul class="navTree">{% for m in ["Über uns","Direktorium","Abteilungen","Nachwuchsgruppen","Publikationen","Bibliothek","Offene Stellen","Promovieren","Gleichstellung","Anfahrt"] %}<li class="navTreeItem"><a href="/institut/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></aside>
  <div id="content"><h1 class="documentFirstHeading">Offene Stellen</h1><div id="content-core">{% for r in rows %}<article class="tileItem"><h2 class="tileHeadline"><a class="summary url" href="{{r.url}}">{{r.title}}</a></h2><div class="documentByLine">veröffentlicht am {{r.date_posted}}</div><p class="tileBody"><span class="description">{{r.t}}</span></p><p class="tileFooter"><a href="{{r.url}}">Mehr…</a></p></article>{% endfor %}</div></div>
  <aside id="portal-column-two"><dl class="portlet portletEvents"><dt>Termine</dt>{% for m in ["Kolloquium: Moore im Wandel","Tag der offenen Tür","Doktorandenseminar"] %}<dd class="portletItem"><a href="/termine/{{loop.index}}">{{m}}</a><span class="portletItemDetails">2{{loop.index}}.11.2022</span></dd>{% endfor %}</dl></aside></body></html>
pages:
- rows:
  - {title: "Doktorand:in (w/m/d) zur Modellierung von Nährstoffflüssen in Flussauen", date_posted: 18.10.2022, t: "Abteilung Ökohydrologie, Beginn 01.02.2023. Bewerbungen bis 20.11.2022.", url: /stellen/41-2022, labels: {company: null, date_posted: ["18.10.2022", "2022-10-18"]}}
  - {title: "Chemielaborant:in (w/m/d)", date_posted: 06.10.2022, t: "Zentrallabor, Vergütung nach EG 7 TVöD. Bewerbungen bis 04.11.2022.", url: /stellen/38-2022, labels: {company: null, date_posted: ["06.10.2022", "2022-10-06"]}}
- rows:
  - {title: "Leitung der Forschungsbibliothek (w/m/d)", date_posted: 02.11.2022, t: "Wir suchen eine erfahrene Persönlichkeit. Bewerbungen bis 09.12.2022.", url: /stellen/44-2022, labels: {company: null, date_posted: ["02.11.2022", "2022-11-02"]}}
