language: de
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="de"><head><meta charset="utf-8"><title>{{title|e}} bei {{company|e}} | talJobs.example</title><meta property="og:site_name" content="talJobs"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script><script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{title|tojson}},"datePosted":"{{iso}}","description":{{body|forceescape|tojson}},"hiringOrganization":{"@type":"Organization","name":{{company|tojson}}}{% if location %},"jobLocation":{"@type":"Place","address":{{location|tojson}} }{% endif %} }</script></head>
  <body><header><a href="/">talJobs</a><ul>{% for m in ['Jobs', 'Firmen', 'Lehrstellen', 'Ratgeber', 'Für Arbeitgeber', 'Anmelden'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><form><input placeholder="Beruf, Firma"><select>{% for m in ['Alle Bezirke', 'Innsbruck', 'Imst', 'Kitzbühel', 'Kufstein', 'Landeck', 'Lienz', 'Reutte', 'Schwaz'] %}<option value="{{loop.index}}">{{m}}</option>{% endfor %}</select><button>4.812 Jobs finden</button></form></header><div class="tj-wrap"><div class="tj-grid"><div class="tj-main"><div class="tj-head"><a href="/firma/8">{{company|e}}</a><h1>{{title|e}}</h1><ul class="tj-chips"><li title="Ort">{{location|e}}</li><li title="Anstellungsart">{{employment_type|e}}</li><li title="Datum">{{date_posted|e}}</li></ul>{% for m in ['Merken', 'Teilen', 'Drucken'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div><div class="tj-inserat"><style>.tj-inserat h3{color:#a00}</style><div class="ins-outer"><img src="/kopf.jpg" alt=""><div class="ins-inner"><!--[-->{{body}}{% if pay %}<p>Für diese Position gilt ein kollektivvertragliches Mindestgehalt von {{pay|e}} brutto pro Monat. Eine Überzahlung ist je nach Qualifikation möglich.</p>{% endif %}<!--]--></div></div></div><a class="tj-btn" href="/bewerben">Jetzt bewerben</a><p>Bitte beziehe dich bei deiner Bewerbung auf talJobs.</p></div><aside><h3>Über den Arbeitgeber</h3><dl><dt>Branche</dt><dd>Energie, Versorgung</dd><dt>Mitarbeiter</dt><dd>201-500</dd><dt>Gegründet</dt><dd>1958</dd></dl><h3>Ähnliche Jobs</h3>{% for r in [['Disponent (m/w/d)', 'Inntal Cargo', 'Wörgl'], ['Buchhalter:in', 'Hotel Gamsblick', 'Ischgl'], ['Lagerleitung', 'Holzbau Rainalter', 'Telfs'], ['Vertriebsinnendienst', 'Alpglas', 'Hall']] %}<div class="tj-teaser"><a href="/job/{{loop.index}}">{{r[0]}}</a><span>{{r[1]}}</span><span>{{r[2]}}</span><span>vor {{loop.index}} Tagen</span></div>{% endfor %}</aside></div></div><footer><ul>{% for m in ['Jobs in Innsbruck', 'Teilzeit Jobs', 'Jobs im Tourismus', 'AGB', 'Impressum'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></footer></body></html>
pages:
- title: Einkäufer:in Energie & Netze
  company: Kraftwerke Achleit AG
  location: Kufstein
  date_posted: 14.01.2026
  employment_type: Vollzeit
  pay: € 3.280,-
  iso: '2026-01-14'
  labels:
    date_posted:
    - 14.01.2026
    - '2026-01-14'
    salary:
    - min: 3280
      max: 3280
      period: month
  body: |-
    <div><div><span>Kraftwerke Achleit AG steht seit über 60 Jahren für zuverlässige Versorgung und persönlichen Service. Rund 340 Beschäftigte sorgen täglich dafür, dass sich die Menschen in der Region auf uns verlassen können.</span></div><div><br></div></div><div><div><span>Zur Verstärkung unseres Teams suchen wir Sie zum nächstmöglichen Zeitpunkt als Einkäufer:in Energie &amp; Netze.</span></div><div><br></div></div>
    <div><b>Ihre Aufgaben</b></div><div><div>• Sie holen Angebote ein, vergleichen sie und bereiten Vergabeentscheidungen vor</div><div>• Sie verhandeln Rahmenverträge und überwachen Termine, Mengen und Kosten</div><div>• Sie beraten die Fachabteilungen bei der Erstellung von Leistungsverzeichnissen</div><div>• Sie pflegen die Stammdaten in SAP und erstellen regelmäßige Auswertungen</div><div>• Sie wirken an der Digitalisierung unserer Beschaffung mit</div></div>
    <div><b>Ihr Profil</b></div><div><div>• Abgeschlossene kaufmännische Ausbildung oder ein vergleichbares Studium</div><div>• Mehrjährige Berufserfahrung, idealerweise im technischen Einkauf</div><div>• Kenntnisse im Vertrags- und Vergaberecht</div><div>• Selbstständige, sorgfältige Arbeitsweise und sehr gute Deutschkenntnisse</div></div>
    <div><b>Wir bieten</b></div><div><div>• 30 Tage Urlaub und eine betriebliche Altersversorgung</div><div>• Gleitzeit und eine gründliche Einarbeitung</div><div>• Jobticket, Fahrradleasing und eine eigene Kantine</div><div>• Individuelle Fort- und Weiterbildung</div></div>
    <div><b>Interessiert?</b></div><div><div><span>Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gerne Frau Wiebke Tannhoff aus der Personalabteilung.</span></div><div><br></div></div><div><div><span>Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt. Bitte haben Sie Verständnis dafür, dass wir postalisch eingereichte Mappen nicht zurücksenden können.</span></div><div><br></div></div>
- title: Mitarbeiter:in Beschaffung
  company: Oberland Wärme GmbH
  location: Imst
  date_posted: 19.01.2026
  employment_type: Teilzeit
  iso: '2026-01-19'
  labels:
    date_posted:
    - 19.01.2026
    - '2026-01-19'
    salary: []
  body: |-
    <p>Oberland Wärme GmbH steht seit über 60 Jahren für zuverlässige Versorgung und persönlichen Service. Rund 340 Beschäftigte sorgen täglich dafür, dass sich die Menschen in der Region auf uns verlassen können.</p><p>Zur Verstärkung unseres Teams suchen wir Sie zum nächstmöglichen Zeitpunkt als Mitarbeiter:in Beschaffung.</p>
    <p><strong>Ihre Aufgaben</strong></p><ul><li>Sie holen Angebote ein, vergleichen sie und bereiten Vergabeentscheidungen vor</li><li>Sie verhandeln Rahmenverträge und überwachen Termine, Mengen und Kosten</li><li>Sie beraten die Fachabteilungen bei der Erstellung von Leistungsverzeichnissen</li><li>Sie pflegen die Stammdaten in SAP und erstellen regelmäßige Auswertungen</li><li>Sie wirken an der Digitalisierung unserer Beschaffung mit</li></ul>
    <p><strong>Ihr Profil</strong></p><ul><li>Abgeschlossene kaufmännische Ausbildung oder ein vergleichbares Studium</li><li>Mehrjährige Berufserfahrung, idealerweise im technischen Einkauf</li><li>Kenntnisse im Vertrags- und Vergaberecht</li><li>Selbstständige, sorgfältige Arbeitsweise und sehr gute Deutschkenntnisse</li></ul>
    <p><strong>Wir bieten</strong></p><ul><li>30 Tage Urlaub und eine betriebliche Altersversorgung</li><li>Gleitzeit und eine gründliche Einarbeitung</li><li>Jobticket, Fahrradleasing und eine eigene Kantine</li><li>Individuelle Fort- und Weiterbildung</li></ul>
    <p><strong>Interessiert?</strong></p><p>Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gerne Frau Wiebke Tannhoff aus der Personalabteilung.</p><p>Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt. Bitte haben Sie Verständnis dafür, dass wir postalisch eingereichte Mappen nicht zurücksenden können.</p>
