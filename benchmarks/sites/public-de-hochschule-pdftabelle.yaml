language: de
kind: listing
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Hochschule Tannrode: Stellenausschreibungen</title><meta name="generator" content="TYPO3 6.2 CMS"></head>
  <body><div class="page_margins"><div id="topnav"><a href="#col3">Zum Inhalt</a> | <a href="/en/">English</a> | <a href="/personen">Personensuche</a> | <a href="/mensa">Mensa</a> | <a href="/webmail">Webmail</a></div><div id="header"><a href="/"><img src="/fileadmin/logo.gif" alt="Hochschule Tannrode"></a></div>
  <div id="nav" class="hlist"><ul>{% for m in ["Hochschule","Studium","Fakultäten","Forschung","Weiterbildung","Internationales","Campus"] %}<li><a href="/{{ m|lower }}/">{{ m }}</a></li>{% endfor %}</ul></div>
  <div id="main"><div id="col1"><ul id="submenu">{% for m in ["Profil und Leitbild","Präsidium","Senat","Verwaltung","Personalrat","Amtliche Mitteilungen","Stellenausschreibungen","Berufsausbildung","Familiengerechte Hochschule","Presse"] %}<li><a href="/index.php?id={{ 210 + loop.index }}">{{ m }}</a></li>{% endfor %}</ul></div>
  <div id="col2"><h3>Kontakt</h3><p class="bodytext">Dezernat 3 - Personal<br>Forstallee 12<br>98999 Tannrode<br>Tel. 03699 688-310</p><h3>Termine</h3><table class="termine">{% for d, t in [("23.11.2016","Ringvorlesung: Bauen mit Buche"),("01.12.2016","Personalversammlung"),("14.01.2017","Hochschulinformationstag")] %}<tr><td>{{ d }}</td><td><a href="/termine/{{ loop.index }}">{{ t }}</a></td></tr>{% endfor %}</table></div>
  <div id="col3"><div class="pfad"><a href="/">Start</a> &gt; <a href="/hochschule/">Hochschule</a> &gt; Stellenausschreibungen</div><div id="c902" class="csc-default"><div class="csc-header csc-header-n1"><h1 class="csc-firstHeader">Stellenausschreibungen</h1></div><p class="bodytext">Bitte geben Sie bei Ihrer Bewerbung stets die Kennziffer an. Hilfskraftstellen finden Sie an den Aushängen der Fakultäten.</p></div>
  <div id="c903" class="csc-default"><table class="contenttable contenttable-1"><tbody><tr class="tr-even tr-0"><td class="td-0"><b>Kennz.</b></td><td class="td-1"><b>Stelle / Einrichtung</b></td><td class="td-2"><b>Standort</b></td><td class="td-3"><b>Wertigkeit</b></td><td class="td-4"><b>Umfang</b></td><td class="td-5"><b>Frist</b></td><td class="td-last td-6"><b>online seit</b></td></tr>
  {% for r in rows %}<tr class="{{ loop.cycle('tr-odd','tr-even') }} tr-{{ loop.index }}"><td class="td-0">{{ r.ref }}</td><td class="td-1"><a href="{{ r.url }}" class="download" title="Leitet Herunterladen der Datei ein" target="_blank">{{ r.title }}</a> (PDF, {{ 60 + r.title|length }} KB)<br>{{ r.unit }}</td><td class="td-2">{{ r.location }}</td><td class="td-3">{{ r.grade }}</td><td class="td-4">{{ r.employment_type }}</td><td class="td-5">{{ r.closes }}</td><td class="td-last td-6">{{ r.date_posted }}</td></tr>
  {% endfor %}</tbody></table><div class="browsebox">Seite {{ page }} von 2: <a href="/index.php?id=217&amp;seite=1">1</a> <a href="/index.php?id=217&amp;seite=2">2</a></div></div></div></div>
  <div id="footer">© Hochschule Tannrode | Letzte Änderung: 15.11.2016 | <a href="/impressum">Impressum</a></div></div></body></html>
pages:
- page: 1
  rows:
  - title: Wissenschaftliche/r Mitarbeiter/in Holzphysik
    unit: Fakultät Wald und Holz
    location: Tannrode
    grade: E 13 TV-L
    employment_type: Teilzeit
    date_posted: 14.11.2016
    closes: 09.12.2016
    ref: 96/2016
    url: /fileadmin/dezernat3/stellen/2016_96.pdf
    labels:
      company: null
      date_posted: [14.11.2016, '2016-11-14']
  - title: W2-Professur für Soziale Arbeit im ländlichen Raum
    unit: Fakultät Sozialwesen
    location: Bad Selbach
    grade: W 2
    employment_type: Vollzeit
    date_posted: 10.11.2016
    closes: 06.01.2017
    ref: 95/2016
    url: /fileadmin/dezernat3/stellen/2016_95.pdf
    labels:
      company: null
      date_posted: [10.11.2016, '2016-11-10']
  - title: Hausmeister/in
    unit: Dezernat 4 - Liegenschaften
    location: Tannrode
    grade: E 5 TV-L
    employment_type: Vollzeit
    date_posted: 08.11.2016
    closes: 30.11.2016
    ref: 94/2016
    url: /fileadmin/dezernat3/stellen/2016_94.pdf
    labels:
      company: null
      date_posted: [08.11.2016, '2016-11-08']
  - title: Fachangestellte/r für Medien- und Informationsdienste
    unit: Hochschulbibliothek
    location: Bad Selbach
    grade: E 6 TV-L
    employment_type: Teilzeit
    date_posted: 07.11.2016
    closes: 28.11.2016
    ref: 93/2016
    url: /fileadmin/dezernat3/stellen/2016_93.pdf
    labels:
      company: null
      date_posted: [07.11.2016, '2016-11-07']
  - title: Glasapparatebauer/in
    unit: Zentrale Werkstätten
    location: Ilmstedt
    grade: E 7 TV-L
    employment_type: Vollzeit
    date_posted: 03.11.2016
    closes: 02.12.2016
    ref: 92/2016
    url: /fileadmin/dezernat3/stellen/2016_92.pdf
    labels:
      company: null
      date_posted: [03.11.2016, '2016-11-03']
  - title: Sachbearbeiter/in Drittmittel (Elternzeitvertretung)
    unit: Dezernat 2 - Finanzen
    location: Tannrode
    grade: E 9 TV-L
    employment_type: Vollzeit
    date_posted: 01.11.2016
    closes: 25.11.2016
    ref: 91/2016
    url: /fileadmin/dezernat3/stellen/2016_91.pdf
    labels:
      company: null
      date_posted: [01.11.2016, '2016-11-01']
  - title: Lehrkraft für besondere Aufgaben - Spanisch
    unit: Sprachenzentrum
    location: Ilmstedt
    grade: E 11 TV-L
    employment_type: Teilzeit
    date_posted: 27.10.2016
    closes: 24.11.2016
    ref: 90/2016
    url: /fileadmin/dezernat3/stellen/2016_90.pdf
    labels:
      company: null
      date_posted: [27.10.2016, '2016-10-27']
- page: 2
  rows:
  - title: Systemadministrator/in Linux
    unit: Rechenzentrum
    location: Ilmstedt
    grade: E 10 TV-L
    employment_type: Vollzeit
    date_posted: 25.10.2016
    closes: bis zur Besetzung
    ref: 89/2016
    url: /fileadmin/dezernat3/stellen/2016_89.pdf
    labels:
      company: null
      date_posted: [25.10.2016, '2016-10-25']
  - title: Tierwirt/in Schäferei
    unit: Lehr- und Versuchsgut
    location: Oberhainau
    grade: E 5 TV-L
    employment_type: Vollzeit
    date_posted: 20.10.2016
    closes: 21.11.2016
    ref: 88/2016
    url: /fileadmin/dezernat3/stellen/2016_88.pdf
    labels:
      company: null
      date_posted: [20.10.2016, '2016-10-20']
  - title: Referent/in des Kanzlers
    unit: Hochschulleitung
    location: Tannrode
    grade: A 13
    employment_type: Vollzeit
    date_posted: 18.10.2016
    closes: 18.11.2016
    ref: 87/2016
    url: /fileadmin/dezernat3/stellen/2016_87.pdf
    labels:
      company: null
      date_posted: [18.10.2016, '2016-10-18']
  - title: Sekretär/in im Dekanat
    unit: Fakultät Maschinenbau
    location: Ilmstedt
    grade: E 6 TV-L
    employment_type: Teilzeit
    date_posted: 17.10.2016
    closes: 18.11.2016
    ref: 86/2016
    url: /fileadmin/dezernat3/stellen/2016_86.pdf
    labels:
      company: null
      date_posted: [17.10.2016, '2016-10-17']
  - title: Laboringenieur/in Baustoffprüfung
    unit: Fakultät Bauwesen
    location: Tannrode
    grade: E 11 TV-L
    employment_type: Vollzeit
    date_posted: 13.10.2016
    closes: 30.11.2016
    ref: 85/2016
    url: /fileadmin/dezernat3/stellen/2016_85.pdf
    labels:
      company: null
      date_posted: [13.10.2016, '2016-10-13']
