language: de
kind: listing
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Landesministerium für Umwelt - Stellenangebote</title></head><body><nav><h2 class="aural">Hauptmenü</h2><ul>{% for m in ["Ministerium","Themen","Förderung","Presse","Karriere","Leichte Sprache","Gebärdensprache"] %}<li><a href="/DE/{{loop.index}}/node.html">{{m}}</a></li>{% endfor %}</ul></nav>
  <main><h1>Stellenangebote im Geschäftsbereich</h1><p>Ergebnisse 1 bis {{rows|length}}</p><table class="textualData"><thead><tr><th>Kennzahl</th><th>Bezeichnung</th><th>Bewertung</th><th>Dienstort</th><th>Bewerbungsschluss</th></tr></thead><tbody>{% for r in rows %}<tr class="{{loop.cycle('odd','even')}}"><td>{{r.ref}}</td><td><a href="{{r.url}}">{{r.title}}</a></td><td>{{r.g}}</td><td>{{r.location}}</td><td>{{r.end}}</td></tr>{% endfor %}</tbody></table></main><footer><a href="/impressum">Impressum</a> Stand: 02.05.2024</footer></body></html>
pages:
- rows:
  - {title: "Referentin/Referent (w/m/d) im Referat 42 „Hochwasserschutz, Talsperren“", ref: Z1-0304/18, g: A 14 / E 14, location: Erfurt, end: 24.05.2024, url: /Stellen/18.html, labels: &l {company: null}}
  - {title: "Bürosachbearbeitung (w/m/d) in der Registratur", ref: Z1-0304/21, g: E 6, location: Weimar, end: 31.05.2024, url: /Stellen/21.html, labels: *l}
  - {title: "Revierleiterin/Revierleiter (w/m/d)", ref: F2-0112/07, g: A 11, location: Bad Berka, end: 31.05.2024, url: /Stellen/07.html, labels: *l}
  - {title: "Volljuristinnen und Volljuristen (w/m/d)", ref: Z1-0304/25, g: A 13, location: "Erfurt, Jena", end: 14.06.2024, url: /Stellen/25.html, labels: *l}
