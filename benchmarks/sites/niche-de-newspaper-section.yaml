language: de
kind: detail
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Stellenmarkt: {{ title }} | Hunsrücker Landbote</title></head><body class="ressort-anzeigen">
  <div class="hl-meta"><span>Samstag, 16. Oktober 2021</span> <span>Simmern 11 °C</span> <a href="/epaper">E-Paper</a> <a href="/abo">4 Wochen für 0,99 € lesen</a> <a href="/login">Anmelden</a></div>
  <header class="hl-kopf"><a href="/" class="hl-kopf__marke">Hunsrücker Landbote</a><nav><ul><li><a href="/lokales">Lokales</a></li><li><a href="/politik">Politik</a></li><li><a href="/sport">Sport</a></li><li><a href="/trauer">Trauer</a></li><li><a href="/immo">Immobilien</a></li><li class="is-aktiv"><a href="/stellen">Stellen</a></li></ul></nav></header>
  <main class="hl-raster"><div class="hl-raster__haupt"><h1 class="hl-ressort">Stellenmarkt</h1><p class="hl-pfad"><a href="/stellen">Zurück zur Trefferliste</a> | Anzeige 7 von 132 | <a href="/stellen/a/208816">Nächste</a></p>
  <div class="hl-inserat"><span class="hl-dachzeile">Handwerk &amp; Produktion</span><h2 class="hl-inserat__zeile">{{ title }}</h2>
  <p class="hl-inserat__info">{{ company }}, {{ location }} – erschienen am {{ date_posted }}</p>
  <ul class="hl-merkmale"><li><svg aria-hidden="true"><use href="#i-uhr"></use></svg>{{ employment_type }}</li><li><svg aria-hidden="true"><use href="#i-kalender"></use></svg>ab 01.01.2022</li><li><svg aria-hidden="true"><use href="#i-hut"></use></svg>Berufsausbildung</li></ul>
  <div class="hl-spalten"><!--[--><div class="hl-spalten__voll"><p>Seit 1887 bauen und restaurieren wir Pfeifenorgeln für Dorfkirchen und Konzertsäle. Unsere Werkstatt mit 14 Beschäftigten ist bis 2025 ausgelastet, deshalb suchen wir Verstärkung.</p></div>
  <div class="hl-spalten__halb"><h3>Das erwartet Sie</h3><ul><li>Bau von Windladen, Gehäusen und Holzpfeifen aus heimischer Eiche</li><li>Restaurierung historischer Spieltische</li><li>Montagen im In- und Ausland, etwa acht Wochen im Jahr</li></ul></div>
  <div class="hl-spalten__halb"><h3>Das bringen Sie mit</h3><ul><li>Gesellenbrief und Freude an Massivholz</li><li>Schwindelfreiheit, Führerschein Klasse B</li><li>Noten lesen müssen Sie nicht können</li></ul></div>
  <div class="hl-spalten__voll"><h3>Darauf können Sie zählen</h3><p>30 Tage Urlaub, Weihnachtsgeld, ein Dienstrad und freitags Feierabend um zwölf. Die Maschinen dürfen Sie auch für eigene Projekte nutzen.</p><p>Ihre Unterlagen senden Sie bitte bis zum 15.11.2021 an Frau Gerlinde Stumpf, gern mit einem Foto Ihres Gesellenstücks.</p></div><!--]--></div>
  <p class="hl-aktionen"><a class="hl-knopf" href="/stellen/a/208815/kontakt">Inserenten kontaktieren</a> <a href="/stellen/a/208815.pdf">Originalanzeige als PDF</a> <a href="#">Merken</a></p><small>Anzeigen-Nr. 208815 · Quelle: Printausgabe Rhein-Hunsrück</small></div>
  <section><h2>Weitere Stellen aus der Region</h2><div class="hl-teaser"><h3><a href="/stellen/a/208790">Zusteller (m/w/d)</a></h3><p class="hl-inserat__info">Landbote Logistik GmbH, 55469 Simmern – erschienen am 13.10.2021</p><p>Minijob, 450 € monatlich</p></div><div class="hl-teaser"><h3><a href="/stellen/a/208744">Forstwirt (m/w/d)</a></h3><p class="hl-inserat__info">Forstverband Soonhöhe, 55490 Gemünden – erschienen am 06.10.2021</p><p>Vollzeit</p></div></section></div>
  <aside class="hl-raster__rand"><div class="hl-kasten"><h3>Sie suchen Personal?</h3><p>Print und online schon ab 249 € zzgl. MwSt.</p><a href="/anzeige-aufgeben">Anzeige aufgeben</a></div><div class="hl-kasten"><h3>Meistgelesen</h3><ol><li><a href="/a/1">B 50 nach Lkw-Unfall stundenlang gesperrt</a></li><li><a href="/a/2">Letzte Bäckerei im Ort schließt zum Jahresende</a></li><li><a href="/a/3">Wolf bei Kirchberg? Foto gibt Rätsel auf</a></li></ol></div></aside></main>
  <footer>© Landbote Verlag GmbH &amp; Co. KG · <a href="/impressum">Impressum</a> · <a href="/datenschutz">Datenschutz</a> · <a href="/mediadaten">Mediadaten</a></footer></body></html>
pages:
- title: Orgelbauer oder Tischler (m/w/d)
  company: Orgelwerkstatt Nachtigall GmbH
  location: 56288 Kastellaun
  date_posted: "09.10.2021"
  employment_type: Vollzeit
  labels: {location: [56288 Kastellaun, Kastellaun], date_posted: ["09.10.2021", erschienen am 09.10.2021, "2021-10-09"]}
