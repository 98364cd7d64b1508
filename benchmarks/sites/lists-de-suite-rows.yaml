language: de
kind: listing
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Jobs bei Hartlieb Fördertechnik</title></head><body><header><img src="/logo.svg" alt="Hartlieb Fördertechnik"><a href="/en">EN</a> <a href="/login">Bewerber-Login</a></header><section><h1>Unsere offenen Stellen</h1><form><input placeholder="Suchbegriff"><select><option>Alle Standorte</option>{% for m in ["Bielefeld","Chemnitz","Ulm"] %}<option>{{m}}</option>{% endfor %}</select><button>Suchen</button></form>
  <div class="positions">{% for r in rows %}{% if r.h %}<div class="positions-category"><h2>{{r.h}}</h2></div>{% endif %}<div class="position-box"><a href="{{r.url}}"><div class="position-name">{{r.title}}</div><div class="position-meta"><span>{{r.k}}</span> · <span>{{r.w}}</span> · <span>{{r.location}}</span></div></a></div>{% endfor %}</div></section><footer><a href="/datenschutz">Datenschutzerklärung</a> <a href="/impressum">Impressum</a></footer></body></html>
pages:
- rows:
  - {h: Entwicklung & Konstruktion, title: "Konstrukteur Sondermaschinenbau (m/w/d)", k: Festanstellung, w: Vollzeit, location: Bielefeld, url: /job/140221, labels: &l {company: null, employment_type: [Vollzeit, Festanstellung, "Festanstellung, Vollzeit"]}}
  - {title: "SPS-Programmierer / Inbetriebnehmer (m/w/d)", k: Festanstellung, w: Vollzeit, location: Chemnitz, url: /job/140876, labels: *l}
  - {h: Produktion, title: "Zerspanungsmechaniker Drehtechnik (m/w/d)", k: Festanstellung, w: Vollzeit, location: Bielefeld, url: /job/139004, labels: *l}
  - {title: "Fachkraft für Lagerlogistik (m/w/d)", k: Befristet, w: Vollzeit, location: Ulm, url: /job/141310, labels: {company: null, employment_type: [Vollzeit, Befristet, "Befristet, Vollzeit"]}}
  - {h: Verwaltung, title: "Debitorenbuchhalter (m/w/d)", k: Festanstellung, w: Teilzeit, location: Bielefeld, url: /job/141522, labels: {company: null, employment_type: [Teilzeit, Festanstellung, "Festanstellung, Teilzeit"]}}
  - {title: "Strategischer Einkäufer (m/w/d)", k: Festanstellung, w: Vollzeit, location: Ulm, url: /job/141590, labels: *l}
