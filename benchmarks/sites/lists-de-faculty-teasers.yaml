language: de
kind: listing
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Stellenausschreibungen - Universität Wendelburg</title></head><body>
  <header><a href="/">Universität Wendelburg</a><nav><ul>{% for m in ["Studium","Forschung","Transfer","International","Universität"] %}<li><a href="/{{m|lower}}">{{m}}</a></li>{% endfor %}</ul></nav></header>
  <div class="row"><div class="col-md-3"><ul class="subnav">{% for m in ["Professuren","Wissenschaftliches Personal","Technik und Verwaltung","Berufsausbildung","Hilfskräfte","Dual Career Service","Familiengerechte Hochschule","Personalentwicklung","Personalrat","Datenschutz im Bewerbungsverfahren"] %}<li><a href="/karriere/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></div>
  <div class="col-md-9"><!--TYPO3SEARCH_begin--><div id="c4812" class="frame frame-default"><h1>Stellenausschreibungen</h1><p>Bitte geben Sie bei Ihrer Bewerbung stets die Kennziffer an.</p><div class="news"><div class="news-list-view">
  {% for r in rows %}<div class="article articletype-0"><span class="news-list-category">{{r.unit}}</span><div class="header"><h3><a title="{{r.title}}" href="{{r.url}}"><span>{{r.title}}</span></a></h3></div><div class="teaser-text"><p>Kennziffer {{r.ref}}<br>Bewerbungsfrist: {{r.end}}</p><a class="more" href="{{r.url}}">Weiterlesen</a></div></div>{% endfor %}
  </div></div></div><!--TYPO3SEARCH_end--></div></div><footer>Universitätsplatz 1, 35991 Wendelburg · Letzte Änderung: 04.03.2025 <a href="/impressum">Impressum</a></footer></body></html>
pages:
- rows:
  - {title: "Wissenschaftliche*r Mitarbeiter*in (m/w/d) am Lehrstuhl für Neuere und Neueste Geschichte (E 13 TV-L, 65 %)", unit: Philosophische Fakultät, ref: 31/2025, end: 28.03.2025, url: /stellen/detail/geschichte-31, labels: &l {company: null, employment_type: null}}
  - {title: "W2-Professur für Theoretische Festkörperphysik", unit: Fakultät für Physik und Astronomie, ref: 29/2025, end: 15.04.2025, url: /stellen/detail/w2-physik, labels: *l}
  - {title: "Sachbearbeiter*in Drittmittelverwaltung (m/w/d, E 9b TV-L)", unit: Dezernat 3 – Finanzen, ref: 27/2025, end: 21.03.2025, url: /stellen/detail/drittmittel, labels: *l}
  - {title: "Tierpfleger*in (m/w/d)", unit: Fakultät für Biologie, ref: 22/2025, end: 19.03.2025, url: /stellen/detail/tierpflege, labels: *l}
- rows:
  - {title: "Akademische Rätin / Akademischer Rat auf Zeit (A 13) für Didaktik der Mathematik", unit: Fakultät für Mathematik und Informatik, ref: 64/2025, end: 30.04.2025, url: /stellen/detail/didaktik, labels: *l}
