language: de
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="de"><head><meta charset="utf-8"><title>{{title|e}}: {{company|e}}</title><meta name="generator" content="TYPO3 CMS"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><div class="page-wrap"><header><a href="/"><img alt="{{company|e}}" src="/l.svg"></a><ul>{% for m in ['Strom', 'Erdgas', 'Wasser', 'Wärme', 'Bäder', 'Unternehmen', 'Karriere', 'Kundenportal'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><form><input placeholder="Suchbegriff"></form><p>Störung melden: 0800 000 4410</p></header><main><div class="breadcrumb">Sie sind hier: {% for m in ['Start', 'Karriere', 'Stellenangebote'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div><div class="frame frame-type-list"><div class="tx-swstellen"><div class="stage"><p class="kicker">Wir suchen Verstärkung!</p><h1>{{title|e}}</h1><p class="sub">in {{employment_type|e}} | Standort {{location|e}}{% if extra %} | {{extra|e}}{% endif %}</p></div><!--[--><div class="intro">{{sections[0].b}}</div><div class="accordion">{% for s in sections[1:] %}<div class="accordion-item"><h2 class="accordion-header"><button type="button" aria-expanded="false">{{s.h}}</button></h2><div class="accordion-collapse collapse"><div class="accordion-body">{{s.b}}</div></div></div>{% endfor %}</div><!--]-->{% for m in ['Jetzt online bewerben', 'Stellenanzeige als PDF', 'Zurück zur Übersicht'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div></div><div class="frame kontakt"><h3>Ihre Ansprechpartnerin</h3><p>Wiebke Tannhoff<br>Personalreferentin<br>Tel. 05100 800-214</p></div><div class="frame"><h2>Das könnte Sie auch interessieren</h2>{% for r in [['Ausbildung', 'Starte mit uns in deine Zukunft.'], ['Netzmonteur (m/w/d)', 'Vollzeit, unbefristet'], ['Rettungsschwimmer (m/w/d)', 'Minijob']] %}<div class="teaser"><h3>{{r[0]}}</h3><p>{{r[1]}}</p><a href="/k/{{loop.index}}">mehr erfahren</a></div>{% endfor %}</div></main><footer><address>{{company|e}}<br>Am Gaswerk 3<br>31700 Lindenrode</address><ul>{% for m in ['Impressum', 'Datenschutz', 'Barrierefreiheit', 'Verträge kündigen'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></footer></div></body></html>
pages:
- title: Technischer Einkäufer (m/w/d)
  company: Stadtwerke Lindenrode GmbH
  location: Lindenrode
  employment_type: Vollzeit
  extra: Kennziffer 2024-17
  labels:
    salary: []
  sections:
  - h: ''
    b: <p>Stadtwerke Lindenrode GmbH steht seit über 60 Jahren für zuverlässige Versorgung und persönlichen Service. Rund 340 Beschäftigte sorgen täglich dafür, dass sich die Menschen in der Region auf uns verlassen können.</p><p>Zur Verstärkung unseres Teams suchen wir Sie zum nächstmöglichen Zeitpunkt als Technischer Einkäufer (m/w/d).</p>
  - h: Ihre Aufgaben
    b: <ul><li>Sie holen Angebote ein, vergleichen sie und bereiten Vergabeentscheidungen vor</li><li>Sie verhandeln Rahmenverträge und überwachen Termine, Mengen und Kosten</li><li>Sie beraten die Fachabteilungen bei der Erstellung von Leistungsverzeichnissen</li><li>Sie pflegen die Stammdaten in SAP und erstellen regelmäßige Auswertungen</li><li>Sie wirken an der Digitalisierung unserer Beschaffung mit</li></ul>
  - h: Ihr Profil
    b: <ul><li>Abgeschlossene kaufmännische Ausbildung oder ein vergleichbares Studium</li><li>Mehrjährige Berufserfahrung, idealerweise im technischen Einkauf</li><li>Kenntnisse im Vertrags- und Vergaberecht</li><li>Selbstständige, sorgfältige Arbeitsweise und sehr gute Deutschkenntnisse</li></ul>
  - h: Wir bieten
    b: <ul><li>30 Tage Urlaub und eine betriebliche Altersversorgung</li><li>Gleitzeit und eine gründliche Einarbeitung</li><li>Jobticket, Fahrradleasing und eine eigene Kantine</li><li>Individuelle Fort- und Weiterbildung</li></ul>
  - h: Interessiert?
    b: <p>Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gerne Frau Wiebke Tannhoff aus der Personalabteilung.</p><p>Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt. Bitte haben Sie Verständnis dafür, dass wir postalisch eingereichte Mappen nicht zurücksenden können.</p>
- title: Sachbearbeitung Vergabe (m/w/d)
  company: Stadtwerke Lindenrode GmbH
  location: Bad Ellern
  employment_type: Teilzeit
  labels:
    salary: []
  sections:
  - h: ''
    b: <p>Stadtwerke Lindenrode GmbH steht seit über 60 Jahren für zuverlässige Versorgung und persönlichen Service. Rund 340 Beschäftigte sorgen täglich dafür, dass sich die Menschen in der Region auf uns verlassen können.</p><p>Zur Verstärkung unseres Teams suchen wir Sie zum nächstmöglichen Zeitpunkt als Sachbearbeitung Vergabe (m/w/d).</p>
  - h: Ihre Aufgaben
    b: <ul><li>Sie holen Angebote ein, vergleichen sie und bereiten Vergabeentscheidungen vor</li><li>Sie verhandeln Rahmenverträge und überwachen Termine, Mengen und Kosten</li><li>Sie beraten die Fachabteilungen bei der Erstellung von Leistungsverzeichnissen</li><li>Sie pflegen die Stammdaten in SAP und erstellen regelmäßige Auswertungen</li><li>Sie wirken an der Digitalisierung unserer Beschaffung mit</li></ul>
  - h: Ihr Profil
    b: <ul><li>Abgeschlossene kaufmännische Ausbildung oder ein vergleichbares Studium</li><li>Mehrjährige Berufserfahrung, idealerweise im technischen Einkauf</li><li>Kenntnisse im Vertrags- und Vergaberecht</li><li>Selbstständige, sorgfältige Arbeitsweise und sehr gute Deutschkenntnisse</li></ul>
  - h: Wir bieten
    b: <ul><li>30 Tage Urlaub und eine betriebliche Altersversorgung</li><li>Gleitzeit und eine gründliche Einarbeitung</li><li>Jobticket, Fahrradleasing und eine eigene Kantine</li><li>Individuelle Fort- und Weiterbildung</li></ul>
  - h: Interessiert?
    b: <p>Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gerne Frau Wiebke Tannhoff aus der Personalabteilung.</p><p>Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt. Bitte haben Sie Verständnis dafür, dass wir postalisch eingereichte Mappen nicht zurücksenden können.</p>
