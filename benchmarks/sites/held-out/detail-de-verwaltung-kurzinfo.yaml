language: de
kind: detail
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>amtsstellen.example - Stellenangebote - {{title}}</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/themes/main/css/{{a}}.css?v=5">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/themes/main/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '4246']); _stats.push(['pageview']);</script></head><body class="portal"><ul class="navSkip"><li><a href="#content">Inhalt</a></li><li><a href="#navPrimary">Hauptmenü</a></li></ul><div id="header"><a href="/"><img src="/l.svg" alt="Amtsstellen - Verwaltung online"></a><ul id="navService">{% for m in 'Leichte Sprache|Gebärdensprache|Kontakt|Hilfe|RSS'.split('|') %}<li><a href="/Service/{{loop.index}}_node.html">{{m}}</a></li>{% endfor %}</ul><div id="navPrimary"><h2 class="aural">Hauptmenü</h2><ul>{% for m in 'Stellenangebote|Ausbildung|Ausschreibungen|Behörden|Leistungen'.split('|') %}<li><a href="/Content/DE/{{m}}/suche.html">{{m}}</a></li>{% endfor %}</ul></div></div><div id="navBreadcrumbs"><strong>Sie sind hier:</strong><ol><li><a href="/">Startseite</a></li><li><a href="/stellen">Stellenangebote</a></li></ol></div><div id="content"><a href="/stellen">Zurück zur Ergebnisliste</a><div class="text-head"><p class="doctype">Stellenangebot</p><h1>{{title}}</h1><p><em>Arbeitgeber:</em> {{company}}</p></div><section class="kurz"><h2>Kurzinfo</h2><dl>{% for k,v in [('Tätigkeitsfeld',feld),('Ort',location~' <a href="#karte">Karte anschauen</a>'),('Arbeitszeit',zeit),('Anstellungsdauer',dauer),('Bewerbungsfrist',frist),('Laufbahn / Entgeltgruppe',gruppe),('Kennziffer',kz),('Veröffentlicht',date_posted)] if v %}<dt>{{k}}</dt><dd>{{v}}</dd>{% endfor %}</dl></section><!--[-->{% for k,v in body.items() %}<section><h2>{{k}}</h2>{{v}}</section>{% endfor %}<!--]--><section><h2>Weitere Informationen</h2><ul><li><a href="/a.pdf">Stellenangebot (PDF-Dokument)</a></li><li><a href="/b">Zur Online-Bewerbung</a></li></ul></section><p class="hinweis">Hinweis: Dieses Portal ist nur die Veröffentlichungsplattform. Die Verantwortung für Inhalt und Richtigkeit liegt bei der ausschreibenden Stelle.</p><a href="#">Seite drucken</a> <a href="#">Seite empfehlen</a></div><div id="siteInfo">{% for group in 'Service|Kontakt|Häufige Fragen|Downloads|Newsletter|Anfahrt;Über uns|Aktuelles|Presse|Partner|Veranstaltungen|Nachhaltigkeit;Rechtliches|Barrierefreiheit|Nutzungshinweise|Cookie-Einstellungen|Bildnachweis|Sitemap'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<div class="sitemap__group"><strong>{{g[0]}}</strong> {% for x in g[1:] %}<span class="sitemap__group-link"><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></span> {% endfor %}</div>{% endfor %}<a href="/impressum">Impressum</a> <a href="/ds">Datenschutz</a> © Amtsstellen 2021</div></body></html>
pages:
- title: Sachbearbeiter/in (m/w/d) Vergabe und Beschaffung
  company: Landesamt für Gewässerkunde Nordmark
  location: 24768 Rendsburg
  feld: Innere Verwaltung
  zeit: Vollzeit oder Teilzeit
  dauer: Unbefristet
  frist: 30.06.2021
  gruppe: Gehobener Dienst | E 10 TV-L
  kz: Z2-14/21
  date_posted: 02.06.2021
  labels: {location: [24768 Rendsburg, Rendsburg], date_posted: [02.06.2021, '2021-06-02'], employment_type: [Vollzeit oder Teilzeit, Unbefristet, Vollzeit], salary: []}
  body:
    Tätigkeitsprofil: <p>Für unsere Zentrale Vergabestelle suchen wir zum nächstmöglichen Zeitpunkt Verstärkung.</p><ul><li>Durchführung nationaler und europaweiter Vergabeverfahren für Liefer- und Dienstleistungen</li><li>Beratung der Fachabteilungen bei der Erstellung von Leistungsbeschreibungen</li><li>Prüfung und Wertung von Angeboten, Bearbeitung von Rügen</li><li>Verwaltung der Rahmenverträge</li></ul>
    Anforderungsprofil: <ul><li>Abgeschlossenes Bachelorstudium der Verwaltungswissenschaften oder Angestelltenlehrgang II</li><li>Kenntnisse im Vergabe- und Haushaltsrecht</li><li>Sorgfältige, selbständige Arbeitsweise und sicherer schriftlicher Ausdruck</li></ul>
    Wir bieten: <p>Gleitende Arbeitszeit, mobiles Arbeiten, 30 Tage Urlaub und eine betriebliche Altersversorgung. Sie erwartet eine verantwortungsvolle Tätigkeit in einem kollegialen Team von sieben Personen, eine strukturierte Einarbeitung und ein breites Fortbildungsangebot. Bei Vorliegen der laufbahnrechtlichen Voraussetzungen ist eine Übernahme im Beamtenverhältnis möglich. Wir begrüßen Bewerbungen von Menschen mit Migrationshintergrund ausdrücklich. Bitte reichen Sie Anschreiben, Lebenslauf und Zeugnisse unter Angabe der Kennziffer ein und verzichten Sie auf ein Lichtbild. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt. Fachliche Fragen beantwortet Ihnen gern Frau Tewes-Brodersen.</p>
- title: Wissenschaftliche Mitarbeiterin / Wissenschaftlicher Mitarbeiter (w/m/d) Bodenökologie
  company: Hochschule Eichenau-Werra
  location: Witzenhausen
  feld: Forschung und Entwicklung
  zeit: Teilzeit
  dauer: Befristet
  frist: 11.07.2021
  gruppe: Höherer Dienst
  date_posted: 14.06.2021
  labels: {date_posted: [14.06.2021, '2021-06-14'], employment_type: [Teilzeit, Befristet], salary: []}
  body:
    Tätigkeitsprofil: <p>Im Rahmen eines mit 1,2 Mio. Euro geförderten Verbundprojekts untersuchen Sie ab dem 01.10.2021 für drei Jahre den Einfluss von Zwischenfrüchten auf die Kohlenstoffspeicherung im Unterboden.<br>Sie planen und betreuen Feldversuche an vier Standorten, führen Laboranalysen durch, werten die Daten statistisch aus und veröffentlichen die Ergebnisse in internationalen Fachzeitschriften. Die Möglichkeit zur Promotion ist gegeben.</p>
    Anforderungsprofil: <p>- Mit gutem Erfolg abgeschlossenes Masterstudium der Agrarwissenschaften, Geoökologie oder Biologie<br>- Erfahrung mit bodenchemischen Methoden<br>- Sehr gute Englischkenntnisse<br>- Führerschein der Klasse B</p><p>Das Fachgebiet verfügt über ein modern ausgestattetes Labor und einen eigenen Versuchsbetrieb. Sie arbeiten eng mit Partnern aus Forschung, Beratung und landwirtschaftlicher Praxis zusammen, betreuen studentische Abschlussarbeiten und nehmen am Programm unserer Graduiertenakademie teil.</p><p>Wir streben eine Erhöhung des Frauenanteils an und fordern qualifizierte Frauen nachdrücklich zur Bewerbung auf. Vorstellungskosten können leider nicht erstattet werden.</p>
