language: de
kind: listing
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Stellenmarkt | Auental Kliniken</title></head><body><nav>{% for m in ["Patienten","Kliniken & Zentren","Zuweiser","Karriere","Notfall"] %}<a href="/s/{{loop.index}}">{{m}}</a> {% endfor %}</nav><main><h1>Werden Sie Teil unseres Teams</h1><form>{% for m in ["Ärztlicher Dienst","Pflegedienst","Funktionsdienst","Verwaltung","Ausbildung"] %}<label><input type="checkbox">{{m}}</label>{% endfor %}</form>
  <div class="grid">{% for r in rows %}<a class="tile" href="{{r.url}}"><div class="tile__topline">{{r.unit}}</div><div class="tile__headline">{{r.title}}</div><ul class="tile__facts"><li><i class="icon-pin"></i>{{r.location}}</li><li><i class="icon-clock"></i>{{r.employment_type}}</li><li><i class="icon-calendar"></i>{{r.start}}</li></ul><span class="btn">Zur Stelle</span></a>{% endfor %}</div><p>Nichts dabei? <a href="/initiativ">Initiativ bewerben</a></p></main><footer>Auental Kliniken gGmbH</footer></body></html>
pages:
- rows:
  - {title: "Oberarzt (m/w/d) mit Schwerpunkt interventionelle Endoskopie", unit: Klinik für Innere Medizin II, location: Kassel, employment_type: Vollzeit, start: ab 01.10.2025, url: /job/812, labels: &l {company: null}}
  - {title: "Pflegefachkraft (m/w/d) Intensivstation", unit: Pflegedirektion, location: Bad Wildungen, employment_type: Voll- oder Teilzeit, start: ab sofort, url: /job/809, labels: *l}
  - {title: "Hebamme (m/w/d)", unit: Frauenklinik, location: Kassel, employment_type: Teilzeit, start: ab 01.09.2025, url: /job/791, labels: *l}
  - {title: "MTR / Medizinische Technologen für Radiologie (m/w/d)", unit: Institut für Radiologie, location: Fritzlar, employment_type: Vollzeit, start: ab sofort, url: /job/788, labels: *l}
