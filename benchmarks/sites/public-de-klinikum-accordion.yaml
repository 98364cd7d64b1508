language: de
kind: detail
template: |
  <!doctype html><html lang="de"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Stellenangebot | Kreiskliniken Auental</title><meta property="og:title" content="Stellenangebot"></head>
  <body><div class="notfall"><a href="/notfall">Im Notfall: 112</a> <a href="tel:0999188000">Zentrale 09991 880-0</a></div>
  <header class="site-header"><a class="navbar-brand" href="/"><img src="/files/logo.svg" alt="Kreiskliniken Auental"></a><nav class="mod_navigation block"><ul class="level_1">{% for a, b in [("Patienten &amp; Besucher",["Aufnahme","Besuchszeiten","Wahlleistungen","Seelsorge","Cafeteria"]),("Medizin",["Innere Medizin","Unfallchirurgie","Geriatrie","Geburtshilfe","Anästhesie","Radiologie"]),("Karriere",["Stellenangebote","Ausbildung","Praktisches Jahr","Freiwilligendienst"]),("Über uns",["Geschäftsführung","Qualität","Förderverein","Presse"])] %}<li class="submenu"><a href="/bereich-{{ loop.index }}.html">{{ a }}</a><ul class="level_2">{% for c in b %}<li><a href="/{{ c|lower|replace(' ','-') }}.html">{{ c }}</a></li>{% endfor %}</ul></li>{% endfor %}</ul></nav></header>
  <main id="main"><div class="buehne"><img src="/assets/images/7/team.jpg" alt=""><h1>Mit Herz dabei. Mitten in der Region.</h1></div>
  <div class="mod_article block" id="article-212"><div class="inside"><p class="back"><a href="/stellenangebote.html">Zurück zur Übersicht</a></p><p class="dachzeile">{{ dept }}</p><h2>{{ title }}</h2>
  <ul class="eckdaten"><li><i class="fa-solid fa-location-dot" aria-hidden="true"></i> {{ location }}</li><li><i class="fa-regular fa-clock" aria-hidden="true"></i> {{ employment_type }}</li><li><i class="fa-regular fa-calendar" aria-hidden="true"></i> {{ start }}</li>{% if grade %}<li><i class="fa-solid fa-euro-sign" aria-hidden="true"></i> {{ grade }}</li>{% endif %}</ul>
  <!--[--><div class="ce_text block">{{ intro }}</div>
  {% for h, items in sections %}<section class="ce_accordion block"><div class="toggler" role="button" aria-expanded="{{ 'true' if loop.first else 'false' }}">{{ h }}</div><div class="accordion"{% if not loop.first %} style="display: none;" aria-hidden="true"{% endif %}><div class="ce_text"><ul>{% for i in items %}<li>{{ i }}</li>{% endfor %}</ul></div></div></section>{% endfor %}<!--]-->
  <div class="ce_hyperlink"><a class="btn" href="/bewerbung.html?kz={{ id }}">Jetzt online bewerben</a></div>
  <div class="kontaktbox"><img src="/assets/images/2/portrait.jpg" alt=""><h3>Ihre Ansprechpartnerin</h3><p><strong>Dorothea Wimbauer</strong><br>Personalreferentin<br>Tel. 09991 880-1412</p></div></div></div>
  <div class="mod_article grau block"><h2>Das könnte Sie auch interessieren</h2>{% for t, o, z in [("Hebamme (m/w/d)","Bad Erlenau","Teilzeit"),("Koch (m/w/d)","Riedhofen","Vollzeit"),("Oberarzt Geriatrie (m/w/d)","Riedhofen","Vollzeit")] %}<div class="kachel"><h3><a href="/stelle/{{ 80 + loop.index }}.html">{{ t }}</a></h3><ul class="eckdaten"><li><i class="fa-solid fa-location-dot"></i> {{ o }}</li><li><i class="fa-regular fa-clock"></i> {{ z }}</li></ul></div>{% endfor %}</div></main>
  <footer><address>Kreiskliniken Auental gGmbH<br>Spitalweg 6<br>94999 Bad Erlenau</address><p>Akademisches Lehrkrankenhaus</p><a href="/impressum.html">Impressum</a> <a href="/datenschutz.html">Datenschutz</a> <a href="/hinweis.html">Hinweisgebersystem</a> © 2024</footer>
  <div class="cookiebar" role="dialog"><h2>Privatsphäre-Einstellungen</h2><p>Wir nutzen Cookies und binden Karten und Videos externer Anbieter ein. Einige sind technisch notwendig, andere helfen uns, diese Website zu verbessern. Sie können Ihre Einwilligung jederzeit widerrufen.</p><button>Alle akzeptieren</button><button>Ablehnen</button></div></body></html>
pages:
- id: 117
  title: Pflegefachkraft (m/w/d) für die Dialyse
  dept: Pflege- und Funktionsdienst
  location: Riedhofen
  employment_type: Voll- oder Teilzeit
  start: ab 01.07.2024
  grade: P 8 TVöD-K
  intro: <p>Mit 410 Betten an zwei Standorten versorgen wir jährlich rund 19.000 Menschen stationär. Unsere Dialyse mit zwölf Plätzen zieht im Sommer in den Neubau und braucht Verstärkung.</p>
  sections:
  - [Das erwartet Sie, [Vorbereitung und Überwachung der Hämodialyse, Shuntpunktion und Katheterpflege, Beratung unserer Patienten zu Ernährung und Trinkmenge]]
  - [Das bringen Sie mit, [Examen in der Gesundheits- und Krankenpflege, Freude an Technik und sorgfältiger Dokumentation, Nachweis des Masernschutzes]]
  - [Darauf können Sie sich freuen, [Keine Nachtdienste und ein verlässlicher Dienstplan, Bezahlte Fachweiterbildung Nephrologie, "Fahrradleasing, Betriebskita und kostenlose Parkplätze"]]
  labels: {company: [Kreiskliniken Auental, Kreiskliniken Auental gGmbH]}
- id: 123
  title: Mitarbeiter Hol- und Bringdienst (m/w/d)
  dept: Wirtschaft und Versorgung
  location: Bad Erlenau
  employment_type: Minijob
  start: ab sofort
  intro: <p>Ohne Sie kommt bei uns nichts an.</p><p>Für die Wochenenden suchen wir eine zuverlässige Person, die unsere Stationen versorgt. Auch Studierende und Rentner sind willkommen. Bitte bewerben Sie sich bis zum 31.05.2024.</p>
  sections:
  - [Das erwartet Sie, ["Transport von Speisewagen, Wäsche und Laborproben", Begleitung von Patienten zu Untersuchungen]]
  - [Das bringen Sie mit, [Körperliche Belastbarkeit und ein freundliches Auftreten, Gute Deutschkenntnisse in Wort und Schrift]]
  labels: {company: [Kreiskliniken Auental, Kreiskliniken Auental gGmbH]}
