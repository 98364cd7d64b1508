language: de
kind: detail
template: |
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Strict//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-strict.dtd">
  <html xmlns="http://www.w3.org/1999/xhtml" xml:lang="de" lang="de"><head><meta http-equiv="content-type" content="text/html; charset=UTF-8" /><title>IMF - Stellenangebote - Kennziffer 14/2014</title><meta name="author" content="Institut für Moor- und Feuchtgebietsforschung" /></head>
  <body><div id="wrapperOuter"><div id="header"><a href="/DE/Home/home_node.html" title="Zur Startseite"><img src="/SiteGlobals/logo.png" alt="Institut für Moor- und Feuchtgebietsforschung" /></a><h2 class="navSkip">Servicemenü</h2><ul id="navServiceMeta"><li><a href="/EN/" lang="en">English</a></li><li><a href="/DE/Kontakt">Kontakt</a></li><li><a href="/DE/Anfahrt">Anfahrt</a></li><li><a href="/DE/RSS">RSS</a></li><li><a href="/intern">Intranet</a></li></ul></div>
  <div id="navBreadcrumbs"><strong>Sie sind hier:</strong><ol><li><a href="/">Startseite</a></li><li><a href="/DE/Institut">Institut</a></li><li><a href="/DE/Stellen">Stellenangebote</a></li><li><strong>Kennziffer 14/2014</strong></li></ol></div>
  <div id="navPrimary"><h2 class="navSkip">Hauptmenü</h2><ul>{% for m in ["Institut","Leitung und Gremien","Geschichte","Stellenangebote","Gleichstellung","Forschung","Hydrologie","Stoffkreisläufe","Biodiversität","Versuchsflächen","Zentrallabor","Publikationen","Bibliothek","Presse"] %}<li><a href="/DE/{{ loop.index }}/node.html">{{ m }}</a></li>{% endfor %}</ul></div>
  <div id="content"><h1 class="isFirstInSlot">Stellenangebote</h1><p class="datum">Veröffentlicht am {{ date_posted }}</p>
  <!--[--><p>Das Institut für Moor- und Feuchtgebietsforschung (<abbr>IMF</abbr>) ist eine von Bund und Land finanzierte Einrichtung mit 130 Beschäftigten. In der Abteilung Stoffkreisläufe ist zum 1. September 2014 die Stelle einer/eines</p>
  <h2 style="text-align:center">{{ title }}</h2><p>zu besetzen.</p>
  <p><strong>Kennziffer:</strong> 14/2014<br /><strong>Dienstort:</strong> {{ location }}<br /><strong>Arbeitszeit:</strong> {{ employment_type }}<br /><strong>Entgelt:</strong> E 8 <abbr title="Tarifvertrag der Länder">TV-L</abbr><br /><strong>Bewerbungsschluss:</strong> 11.07.2014</p>
  <h3>Aufgaben</h3><ul><li>Entnahme von Gas-, Wasser- und Torfproben auf wiedervernässten Flächen, bei jeder Witterung</li><li>Messungen am Gaschromatographen und Elementaranalysator</li><li>Wartung der Datenlogger und Einweisung von Studierenden</li></ul>
  <h3>Anforderungen</h3><ul><li>Abschluss als <abbr>CTA</abbr> oder Chemielaborant/in</li><li>Erfahrung in der instrumentellen Analytik</li><li>Grundkenntnisse der englischen Sprache, Führerschein Klasse B</li></ul>
  <p>Das Institut fördert die berufliche Gleichstellung von Frauen und Männern. Schwerbehinderte werden bei gleicher Eignung besonders berücksichtigt. Fachliche Auskünfte erteilt Herr Dr. Tjark Ohlendorp (Durchwahl -231).</p><p>Ihre Bewerbung richten Sie bitte unter Angabe der Kennziffer an die Verwaltung. Vorstellungskosten können leider nicht erstattet werden.</p><!--]-->
  <p class="stand">Stand: 24.06.2014</p><div id="navFunctions"><a href="?view=renderPrint">Seite drucken</a> <a href="/DE/empfehlen">Seite empfehlen</a> <a href="#header">nach oben</a></div></div>
  <div id="supplement"><h2 class="navSkip">Zusatzinformationen</h2><div class="teaserbox"><h3>Kontakt</h3><p>Verwaltung / Personal<br />Am Torfkanal 3<br />26999 Ostervehn<br />Tel.: 04999 77-105</p></div><div class="teaserbox"><h3>Kolloquium</h3><p>02.07.2014, 14 Uhr<br /><a href="/DE/Termine/88">Methanflüsse in Schilfbeständen</a></p></div></div><div id="siteInfo">© 2014 IMF | <a href="/DE/Impressum">Impressum</a></div></div></body></html>
pages:
- title: Chemisch-technischen Assistentin/Assistenten
  location: Außenstelle Klein Rehmoor
  date_posted: "16.06.2014"
  employment_type: Teilzeit (75 %)
  labels:
    company: [Institut für Moor- und Feuchtgebietsforschung, IMF, Institut für Moor- und Feuchtgebietsforschung (IMF)]
    location: [Außenstelle Klein Rehmoor, Klein Rehmoor]
    date_posted: ["16.06.2014", Veröffentlicht am 16.06.2014, "2014-06-16"]
    employment_type: [Teilzeit (75 %), Teilzeit]
