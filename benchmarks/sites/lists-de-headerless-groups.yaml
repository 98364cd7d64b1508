language: de
kind: listing
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>TH Mörsenau: Stellenangebote</title></head><body><div id="nav"><ul>{% for m in ["Profil","Präsidium","Fachbereiche","Gremien","Zentrale Einrichtungen","Amtliche Mitteilungen","Stellenangebote","Presse","Hochschulsport","Mensa","Lagepläne","Alumni"] %}<li><a href="/hochschule/{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div>
  <div id="main"><h1>Stellenangebote</h1><p>Die Bewerbungsfrist endet jeweils am genannten Tag.</p>{% for r in rows %}{% if r.h %}{% if not loop.first %}</tbody></table>{% endif %}<h2>{{r.h}}</h2><table class="contenttable"><tbody>{% endif %}<tr><td valign="top">{{r.ref}}</td><td><p>{{r.unit}}<br><a href="{{r.url}}" class="download"><strong>{{r.title}}</strong></a></p></td><td>{{r.end}}</td></tr>{% endfor %}</tbody></table><h2>Ausbildungsplätze</h2><p>Zurzeit sind keine Stellen ausgeschrieben.</p></div><div id="footer">Zuletzt bearbeitet: 09.06.2021 | <a href="/impressum">Impressum</a></div></body></html>
pages:
- rows:
  - {h: Professuren, title: "Professur (W2) für Baukonstruktion und Bauen im Bestand", unit: Fachbereich Architektur, ref: P 04/21, end: 15.07.2021, url: /fileadmin/p0421.pdf, labels: &l {company: null, employment_type: null}}
  - {title: "Professur (W2) für Wirtschaftsinformatik, insbesondere betriebliche Anwendungssysteme", unit: Fachbereich Wirtschaft, ref: P 06/21, end: 31.07.2021, url: /fileadmin/p0621.pdf, labels: *l}
  - {h: Wissenschaftliches Personal, title: "Zwei wissenschaftliche Mitarbeiter/-innen (m/w/d) im Verbundprojekt „Wärmenetze im Quartier“, Entgeltgruppe 13 TV-H, befristet bis 31.12.2024", unit: Institut für Energiesysteme, ref: W 33/21, end: 30.06.2021, url: /fileadmin/w3321.pdf, labels: *l}
  - {title: "Lehrkraft für besondere Aufgaben (m/w/d) Technisches Englisch, 50 %", unit: Sprachenzentrum, ref: W 35/21, end: 04.07.2021, url: /fileadmin/w3521.pdf, labels: *l}
  - {h: Technik und Verwaltung, title: "Systemadministrator/-in (m/w/d), E 11 TV-H", unit: Hochschulrechenzentrum, ref: V 18/21, end: 27.06.2021, url: /fileadmin/v1821.pdf, labels: *l}
  - {title: "Sekretär/-in im Dekanat (m/w/d), E 6 TV-H", unit: Fachbereich Maschinenbau, ref: V 19/21, end: 27.06.2021, url: /fileadmin/v1921.pdf, labels: *l}
  - {title: "Hausmeister/-in (m/w/d), E 5 TV-H", unit: Gebäudemanagement, ref: V 22/21, end: 11.07.2021, url: /fileadmin/v2221.pdf, labels: *l}
