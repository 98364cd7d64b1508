language: de
kind: listing
template: |
  <html lang="de"><head><meta charset="utf-8"><title>Stellenangebote | Gemeinde Oberlauten</title></head><body><div id="kopf"><a href="/">Gemeinde Oberlauten</a></div>
  <div id="links"><ul>{% for m in ["Grußwort","Gemeinderat","Ämter und Ansprechpartner","Satzungen","Formulare","Amtsblatt","Ausschreibungen","Stellenangebote","Wahlen","Fundbüro","Abfallkalender"] %}<li><a href="/index.php?id={{loop.index+40}}">{{m}}</a></li>{% endfor %}</ul></div>
  <div id="inhalt"><h1>Stellenangebote</h1><p>Die Gemeinde sucht zum nächstmöglichen Zeitpunkt:</p><ul class="ce-uploads">{% for r in rows %}<li><a href="{{r.url}}" target="_blank"><span class="ce-uploads-fileName">{{r.title}}</span></a> <span class="ce-uploads-filesize">(PDF, {{r.kb}} KB)</span></li>{% endfor %}</ul><h2>Datenschutz</h2><p>Bitte beachten Sie die <a href="/fileadmin/dsgvo.pdf">Informationen für Bewerber nach Art. 13 DSGVO</a>. Unterlagen werden nicht zurückgesandt.</p></div>
  <div id="rechts"><h3>Aktuelles</h3>{% for m in ["Sperrung der Mühlgasse","Hallenbad öffnet wieder","Ablesung der Wasserzähler"] %}<div class="meldung"><span>1{{loop.index}}.09.2023</span> <a href="/aktuell/{{loop.index}}">{{m}}</a></div>{% endfor %}<h3>Öffnungszeiten</h3><p>Mo–Fr 8–12 Uhr</p></div></body></html>
pages:
- rows:
  - {title: "Erzieher/in (m/w/d) für das Kinderhaus Pusteblume", kb: 184, url: /fileadmin/stellen/Erzieher_2023.pdf, labels: &l {company: null}}
  - {title: "Fachkraft für Abwassertechnik (m/w/d)", kb: 97, url: /fileadmin/stellen/Klaeranlage.pdf, labels: *l}
  - {title: "Stellvertretende Leitung der Kämmerei (m/w/d)", kb: 211, url: /fileadmin/stellen/Kaemmerei.pdf, labels: *l}
- rows:
  - {title: "Mitarbeiter für den Bauhof (m/w/d)", kb: 120, url: /fileadmin/stellen/Bauhof.pdf, labels: *l}
  - {title: "Reinigungskraft für die Grundschule (m/w/d)", kb: 88, url: /fileadmin/stellen/Reinigung.pdf, labels: *l}
