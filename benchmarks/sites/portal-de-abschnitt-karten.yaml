language: de
kind: detail
template: |
  {% macro li(s) %}<ul class="nav-kit-1m0x7c">{% for x in s.split('|') %}<li class="nav-kit-8fj2qa"><a class="nav-kit-w31hzk" data-ui="LINK" href="/de/{{x|lower|replace(' ','-')}}"><span>{{x}}</span></a></li>{% endfor %}</ul>{% endmacro %}
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>{{title}} - Job bei der Firma {{company}} in {{location}}</title>
  <script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{title|tojson}},"datePosted":"{{iso}}T06:12:44+02:00","validThrough":"2024-11-30T23:59:00+01:00","employmentType":"{{ldtype}}","hiringOrganization":{"@type":"Organization","name":{{company|tojson}}},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{location.split(',')[0]}}","addressCountry":"DE"}},"description":{{secs|map('join',' ')|join(' ')|tojson}}}</script></head><body><header><a href="/" aria-label="Sprossenwerk Startseite">Sprossenwerk</a>{{li('Jobs finden|Unternehmen entdecken|Gehalt|Karriere-Tipps|Meine Jobs|Login|Für Arbeitgeber')}}<form><input placeholder="(Jobtitel, Kompetenz oder Firmenname)"><input placeholder="(Ort oder 5-stellige PLZ)"><button>Jobs finden</button></form></header>
  <div id="AnzeigeInhalt"><div class="anz-kit-1t5ks9"><div class="anz-kit-lq0d3n"><article class="anz-kit-9bw1xe" data-ui="CARD">{% if gehalt %}<a href="/cmp/de/1182/jobs"><img alt="{{company}} Logo" src="/upload/logo1182.gif"></a>{% endif %}<h1 class="anz-kit-ou72yv">{{title}}</h1><ul class="anz-kit-1xg0p4">{% for v in [company,location,vertrag,zeit,'Erschienen: '~date_posted] %}<li class="anz-kit-h6r2mm"><span class="anz-kit-kyg8or" data-ui="ICON"><svg viewBox="0 0 20 20"><path d="M{{loop.index}} 2h12v16H4z"/></svg></span><span class="anz-kit-du9bhi" data-ui="TEXT">{% if loop.first %}<a href="/cmp/de/1182/jobs">{{v}}</a>{% else %}{{v}}{% endif %}</span></li>{% endfor %}{% if gehalt %}<li class="anz-kit-h6r2mm"><span class="anz-kit-du9bhi">{{gehalt}}</span></li>{% else %}<li class="anz-kit-h6r2mm"><a href="/login">Gehalt anzeigen</a></li>{% endif %}</ul>{% if gehalt %}<span class="anz-kit-b4dg3">Schnelle Bewerbung</span>{% endif %}<button>Ich bin interessiert</button><button>Speichern</button></article>
  <div class="anz-kit-6fz0ct"><!--[-->{% for h,b in secs %}<div class="anz-kit-n3m8wq"><article class="anz-kit-9bw1xe" data-ui="CARD"><div class="anz-kit-r7a1"><h4 class="anz-kit-1u79rp">{{h}}</h4></div><div class="anz-kit-nfizss"><span class="anz-kit-14ydav">{{b}}</span></div></article></div>{% endfor %}<!--]--></div><article class="anz-kit-9bw1xe"><h4>Standort</h4><button>Pendelzeit berechnen</button></article><button>Ich bin interessiert</button><a href="/melden">Anzeige melden</a></div>
  <aside><article class="anz-kit-9bw1xe"><span>{{company}}</span><p>251-500 Mitarbeiter</p><a href="/cmp/de/1182">Zum Unternehmensprofil</a></article><h3>Diese Jobs waren bei anderen Jobsuchenden beliebt</h3>{% for t,c,l in [('Controller (m/w/d)','Hallberg Pumpen GmbH','Essen'),('Sachbearbeiter Einkauf (m/w/d)','Nordkai Logistik SE','Bremen'),('Projektingenieur (w/m/d)','Terwald Energie AG','Kassel'),('Teamassistenz (m/w/d)','Roth & Kiefer PartG','Mainz')] %}<article class="emp-kit-1p8f0z"><a href="/stellenangebote--{{loop.index}}1408-inline.html"><h2>{{t}}</h2></a><span>{{c}}</span><span>{{l}}</span><time>vor {{loop.index+1}} Tagen</time></article>{% endfor %}</aside></div></div>
  <footer><h5>Sprossenwerk</h5>{{li('Über uns|Karriere bei uns|Presse|Partner')}}<h5>Für Bewerber</h5>{{li('Jobs nach Städten|Jobs nach Berufen|Gehaltsplaner|Lebenslauf erstellen|Hilfe')}}<h5>Für Arbeitgeber</h5>{{li('Stellenanzeige schalten|Preise|HR-Wissen|Kontakt|AGB|Datenschutz|Impressum')}}<p>© Sprossenwerk GmbH 1999 - 2024</p></footer></body></html>
pages:
- title: Konstrukteur Sondermaschinenbau (m/w/d)
  company: Brenneke Fördertechnik GmbH & Co. KG
  location: Bielefeld, Gütersloh
  vertrag: Feste Anstellung
  zeit: Homeoffice möglich, Vollzeit
  ldtype: FULL_TIME
  date_posted: vor 3 Tagen
  iso: '2024-10-07'
  gehalt: 58.000 € - 70.000 €/Jahr
  labels: {location: ["Bielefeld, Gütersloh", Bielefeld], date_posted: [vor 3 Tagen, 'Erschienen: vor 3 Tagen', '2024-10-07'], employment_type: [Feste Anstellung, Vollzeit, "Homeoffice möglich, Vollzeit", "Feste Anstellung, Vollzeit", FULL_TIME], salary: [{min: 58000, max: 70000, currency: EUR, period: year}]}
  secs:
  - [Einleitung, '<p>Seit 1952 bewegen unsere Anlagen Möbelteile, Pakete und Paletten in aller Welt. Als inhabergeführtes Unternehmen mit 380 Beschäftigten entwickeln und fertigen wir ausschließlich in Ostwestfalen. Zum nächstmöglichen Zeitpunkt verstärken wir unsere mechanische Konstruktion.</p>']
  - [Ihre Aufgaben, '<ul><li>Sie konstruieren Baugruppen und komplette Förderanlagen vom Konzept bis zur Fertigungsreife</li><li>Sie legen Antriebe aus und führen Festigkeitsberechnungen durch</li><li>Sie erstellen Zeichnungen, Stücklisten und Risikobeurteilungen</li><li>Sie stimmen sich eng mit Vertrieb, Elektroplanung und Montage ab</li><li>Gelegentlich begleiten Sie Inbetriebnahmen beim Kunden</li></ul>']
  - [Ihr Profil, '<ul><li>Studium des Maschinenbaus oder Weiterbildung zum Techniker</li><li>Mehrjährige Erfahrung in der 3D-Konstruktion, idealerweise im Anlagenbau</li><li>Kenntnisse der Maschinenrichtlinie</li><li>Sehr gute Deutsch- und gute Englischkenntnisse</li></ul>']
  - [Ihr Team, '<p>Sie arbeiten mit elf Kolleginnen und Kollegen in einem Büro direkt neben der Montagehalle und sehen täglich, wie aus Ihren Modellen Maschinen werden. Ein Projekt dauert in der Regel vier bis neun Monate und wird von einem festen Kernteam betreut. Daneben bleibt Zeit, unseren Baukasten weiterzuentwickeln und neue Ideen im eigenen Technikum zu erproben. Bei Interesse übernehmen Sie mittelfristig die technische Projektleitung.</p>']
  - [Wir bieten, '<ul><li>30 Tage Urlaub, Gleitzeit und zwei mobile Arbeitstage pro Woche</li><li>Urlaubs- und Weihnachtsgeld sowie 40 € vermögenswirksame Leistungen</li><li>Strukturierte Einarbeitung mit festem Paten</li><li>Dienstrad-Leasing und eine bezuschusste Kantine</li></ul>']
  - [Kontakt, '<p>Wir freuen uns auf Ihre Unterlagen mit Angabe Ihrer Gehaltsvorstellung und des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gern Frau Wiebke Ostermeier.</p>']
- title: Werkstudent*in Online-Marketing
  company: Kornblume Naturkost eG
  location: Leipzig
  vertrag: Studentenjobs, Werkstudent
  zeit: Teilzeit
  ldtype: PART_TIME
  date_posted: vor 1 Woche
  iso: '2024-10-01'
  labels: {date_posted: [vor 1 Woche, 'Erschienen: vor 1 Woche', '2024-10-01'], employment_type: ["Studentenjobs, Werkstudent", Werkstudent, Teilzeit, "Studentenjobs, Werkstudent, Teilzeit", PART_TIME]}
  secs:
  - [Das sind wir, 'Neun Bioläden, eine Backstube und 12.000 Mitglieder: Wir bringen regionale Lebensmittel in die Stadt. Ab dem 01.11.2024 brauchen wir dich für 16 bis 20 Stunden pro Woche.']
  - [Das machst du, '<p>Du planst Beiträge für unsere Kanäle, drehst kurze Videos auf den Höfen und schreibst den wöchentlichen Newsletter. Außerdem pflegst du die Website und wertest aus, was gut ankommt.</p>']
  - [So sieht deine Woche aus, '<ul><li>Montags besprichst du mit Einkauf und Ladenleitungen, welche Produkte und Aktionen anstehen</li><li>Du entwickelst daraus einen Redaktionsplan und gestaltest Grafiken nach unseren Vorlagen</li><li>Du beantwortest Kommentare und Nachrichten und gibst Anregungen an die Teams weiter</li><li>Du betreust kleine Anzeigenkampagnen zur Mitgliederwerbung mit eigenem Budget</li><li>Du verbesserst Rezeptseiten und Erzeugerporträts für Suchmaschinen</li><li>Bei Hoffesten und Verkostungen bist du mit der Kamera dabei</li></ul><p>Dabei bist du nicht allein: Unsere Marketingleiterin arbeitet dich ein und gibt dir regelmäßig Rückmeldung. Wenn du magst, kannst du auch deine Abschlussarbeit bei uns schreiben. Statt eines Anschreibens freuen wir uns über zwei oder drei Arbeitsproben.</p>']
  - [Das bringst du mit, '<p>• Du bist noch mindestens ein Jahr immatrikuliert<br>• Du textest sicher und hast ein Auge für Bilder<br>• Du arbeitest gern selbstständig</p>']
  - [Darauf kannst du dich freuen, '<p>Freie Zeiteinteilung in der Prüfungsphase, <b>20 % Einkaufsrabatt</b> und jeden Mittwoch ein gemeinsames Mittagessen.</p>']
