language: de
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="de"><head><meta charset="utf-8">
  <!-- This website is powered by TYPO3 - inspiring people to share! -->
  <title>{{ short }}: Stadt Obermellingen</title><meta name="generator" content="TYPO3 CMS"><link rel="stylesheet" href="/typo3temp/assets/compressed/merged-4f1c9a.css"></head>
  <body id="p{{ id }}"><ul class="sr-only"><li><a href="#nav">Zur Navigation</a></li><li><a href="#inhalt">Zum Inhalt</a></li></ul>
  <div class="cc-window" role="dialog"><span class="cc-message">Wir verwenden Cookies, um unser Angebot zu verbessern. Näheres erfahren Sie in unserer <a href="/datenschutz">Datenschutzerklärung</a>.</span><a class="cc-btn">Einverstanden</a></div>
  <div id="kopf"><a href="/" class="logo"><img src="/fileadmin/templates/wappen.svg" alt="Stadt Obermellingen"></a><ul class="meta"><li><a href="/leichte-sprache">Leichte Sprache</a></li><li><a href="/gebaerden">Gebärdensprache</a></li><li><a href="/stadtplan">Stadtplan</a></li></ul>
  <div id="nav"><ul>{% for a, b in [("Rathaus &amp; Service",["Bürgerbüro","Was erledige ich wo?","Formulare","Gemeinderat","Ortsrecht","Ausschreibungen","Stellenangebote"]),("Leben &amp; Wohnen",["Kinderbetreuung","Schulen","Senioren","Feuerwehr","Abfall"]),("Freizeit &amp; Kultur",["Veranstaltungen","Freibad","Vereine","Heimatmuseum"]),("Wirtschaft &amp; Bauen",["Gewerbegebiete","Bebauungspläne","Breitband"])] %}<li class="sub"><a href="/index.php?id={{ loop.index }}0">{{ a }}</a><ul>{% for c in b %}<li><a href="/index.php?id={{ c|length }}{{ loop.index }}">{{ c }}</a></li>{% endfor %}</ul></li>{% endfor %}</ul></div></div>
  <div class="rootline">Sie sind hier: <a href="/">Startseite</a> » <a href="/rathaus">Rathaus &amp; Service</a> » <a href="/rathaus/stellen">Stellenangebote</a></div>
  <div class="row"><div class="col-md-8" id="inhalt"><!--TYPO3SEARCH_begin-->
  <div id="c1180" class="frame frame-default frame-type-header frame-layout-0"><header><h1>Stellenausschreibung</h1></header></div>
  <div id="c{{ id }}1" class="frame frame-default frame-type-textmedia frame-layout-0"><div class="ce-textpic ce-center ce-above"><div class="ce-bodytext"><!--[--><p>{{ intro }}</p>
  <p class="text-center"><strong>{{ title }}</strong></p><p class="text-center">{{ after }}</p><!--]--></div></div></div>
  <!--[-->{% for h, t in sections %}<div id="c{{ id }}{{ loop.index + 1 }}" class="frame frame-default frame-type-text frame-layout-0">{% if h %}<header><h3>{{ h }}</h3></header>{% endif %}{{ t }}</div>
  {% endfor %}<!--]-->
  <div class="frame frame-type-uploads"><ul class="ce-uploads"><li><a href="/fileadmin/stellen/{{ id }}.pdf"><span class="ce-uploads-fileName">Ausschreibung als PDF</span></a> <span class="ce-uploads-filesize">142 KB</span></li></ul></div><!--TYPO3SEARCH_end-->
  <p class="tools"><a href="javascript:print()">Seite drucken</a> | <a href="#kopf">nach oben</a> | Zuletzt geändert: {{ changed }}</p></div>
  <div class="col-md-4"><div class="frame kasten"><h2>Öffnungszeiten</h2><table><tr><td>Mo - Fr</td><td>8.00 - 12.00 Uhr</td></tr><tr><td>Do</td><td>14.00 - 18.00 Uhr</td></tr></table></div>
  <div class="news"><h2>Aktuelles</h2><div class="article articletype-0"><time datetime="2019-09-12">12.09.2019</time><h3><a href="/aktuelles/sperrung">Vollsperrung der Kelterstraße</a></h3><p>Wegen Kanalarbeiten wird der Verkehr bis Ende Oktober umgeleitet.</p></div><div class="article articletype-0"><time datetime="2019-09-09">09.09.2019</time><h3><a href="/aktuelles/freibad">Freibad zählt 61.000 Gäste</a></h3><p>Die Saison endet am Sonntag mit dem Hundeschwimmen.</p></div></div></div></div>
  <div id="fuss"><p>Stadt Obermellingen · Marktplatz 1 · 74999 Obermellingen · Telefon 07999 401-0</p><a href="/impressum">Impressum</a> <a href="/datenschutz">Datenschutz</a> <a href="/inhalt">Inhaltsverzeichnis</a></div></body></html>
pages:
- id: 734
  short: Standesamt
  title: Sachbearbeiter für Standesamt und Friedhofswesen (m/w/d)
  company: Stadt Obermellingen
  changed: "13.09.2019"
  intro: Die Stadt Obermellingen (rund 9.400 Einwohner) sucht zum 01.01.2020 einen
  after: unbefristet in Vollzeit.
  sections:
  - ["Ihr Aufgabengebiet umfasst:", "<ul><li>Beurkundung von Geburten, Eheschließungen und Sterbefällen</li><li>Durchführung von Trauungen, gelegentlich auch samstags</li><li>Vergabe von Grabstätten und Erstellung der Gebührenbescheide</li><li>Mitarbeit bei Wahlen</li></ul>"]
  - ["Wir erwarten:", "<ul><li>eine abgeschlossene Ausbildung als Verwaltungsfachangestellte/r</li><li>Einfühlungsvermögen im Umgang mit Angehörigen</li><li>Bereitschaft zum Besuch des Grundseminars</li></ul>"]
  - ["Wir bieten:", "<p>Eine Vergütung nach Entgeltgruppe 9a TVöD, gleitende Arbeitszeit und eine betriebliche Altersversorgung.</p>"]
  - ["", "<p>Ihre Bewerbung senden Sie bitte bis <strong>11.10.2019</strong> an das Hauptamt. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt. Fragen beantwortet Frau Eberwein, Tel. 07999 401-22.</p>"]
  labels: {location: null, employment_type: null}
- id: 741
  short: Bauhof
  title: Gärtner / Baumpfleger (m/w/d)
  company: Stadt Obermellingen
  changed: "16.09.2019"
  intro: Für unseren städtischen Bauhof suchen wir zum nächstmöglichen Zeitpunkt einen
  after: als Elternzeitvertretung.
  sections:
  - ["", "<p>Sie pflegen unsere Grünanlagen, Spielplätze und Streuobstwiesen, führen das Baumkataster und nehmen am Winterdienst mit Rufbereitschaft teil. Vorausgesetzt werden eine Ausbildung im Garten- und Landschaftsbau und der Führerschein der Klasse BE. Eine Mitwirkung in der Freiwilligen Feuerwehr wird begrüßt.</p><p>Die Bezahlung richtet sich nach dem TVöD (EG 5). Bewerbungen erbitten wir bis zum 04.10.2019 an <a href='mailto:personal@obermellingen.example'>personal(at)obermellingen.example</a>. Unterlagen werden nicht zurückgesandt.</p>"]
  labels: {location: null, employment_type: null}
