language: de
kind: detail
template: |
  <!DOCTYPE html><html lang="de"><head><title>Stellenangebot {{title}} bei {{company}}</title>{{ld}}</head><body><div id="consent"><h2>Wir respektieren Ihre Privatsphäre</h2><p>Wir verwenden Cookies, um Ihnen die bestmögliche Nutzung unseres Karriereportals zu ermöglichen. Ihre Einwilligung können Sie jederzeit widerrufen.</p>{% for x in ["Nur notwendige", "Alle akzeptieren"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><div id="pageFrame"><header><img alt="Logo" src="/logo.svg"><ul>{% for x in ["Stellenangebote", "Initiativbewerbung", "Job-Abo", "Login", "DE", "EN"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></header><div id="adTpl"><div class="bild"></div><div class="adTpl_inner"><!--[--><div class="einleitung">{{parts[0]}}</div><!--]--><p class="zentriert">Wir suchen am Standort <b>{{location}}</b> eine/n</p><h1>{{title}}</h1><ul class="fakten"><li><i class="fa fa-map-marker"></i>{{location}}</li><li><i class="fa fa-clock"></i>{{employment_type}}</li><li><i class="fa fa-user"></i>Mit Berufserfahrung</li>{% if start %}<li><i class="fa fa-calendar"></i>ab {{start}}</li>{% endif %}</ul><!--[--><div class="zweispaltig"><div class="spalte">{{parts[1]}}</div><div class="spalte">{{parts[2]}}</div></div><div class="breit">{{parts[3]}}</div><div class="schluss">{{parts[4]}}</div><!--]-->{% if start %}<div class="kacheln">{% for b in ['Gleitzeit','Kantine','Jobrad','Betriebsarzt','Parkplatz'] %}<div><img src="/b.svg" alt=""><span>{{b}}</span></div>{% endfor %}</div>{% endif %}<div class="kontakt"><h3>Kontakt</h3><p>{{company}}<br>Sabine Lindner<br>Industriering 4<br>73430 Aalen</p></div></div></div><div id="btnLeiste">{% for x in ["Zurück", "Jetzt bewerben!", "Drucken", "Teilen"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><div><h3>Weitere Stellen</h3>{% for t,c in similar %}<div><a href="/j{{loop.index}}.html">{{t}}</a><span>Aalen</span></div>{% endfor %}</div><footer>{% for x in ["Impressum", "Datenschutz", "Bewerbermanagement von talvo systems"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</footer></div></body></html>
pages:
- ref: 589393
  title: Sachbearbeiter Einkauf (m/w/d)
  company: Brenztal Präzision GmbH & Co. KG
  location: Heidenheim
  employment_type: Vollzeit
  parts:
  - <p>Brenztal Präzision GmbH & Co. KG ist ein inhabergeführtes Unternehmen mit rund 340 Beschäftigten. Seit über sechzig Jahren fertigen wir Präzisionsteile für Kunden in ganz Europa. Zur Verstärkung unserer Materialwirtschaft suchen wir Sie zum nächstmöglichen Zeitpunkt.</p>
  - <h2>Ihre Aufgaben</h2><ul><li>Sie holen Angebote ein, vergleichen sie und lösen Bestellungen aus</li><li>Sie überwachen Liefertermine und bearbeiten Reklamationen</li><li>Sie pflegen Stammdaten und Konditionen in SAP</li><li>Sie bereiten Jahresgespräche mit Lieferanten vor</li></ul>
  - <h2>Ihr Profil</h2><ul><li>Abgeschlossene kaufmännische Ausbildung</li><li>Mindestens zwei Jahre Erfahrung im Einkauf</li><li>Verhandlungsgeschick und gute Englischkenntnisse</li></ul>
  - <h2>Wir bieten</h2><ul><li>Eine gründliche Einarbeitung mit festem Ansprechpartner</li><li>30 Tage Urlaub sowie Urlaubs- und Weihnachtsgeld</li><li>Betriebliche Altersvorsorge und Fahrradleasing</li><li>Regelmäßige Weiterbildungen und kurze Entscheidungswege</li><li>Eine bezuschusste Kantine und kostenfreie Parkplätze</li></ul>
  - <p>Haben wir Ihr Interesse geweckt? Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe Ihrer Gehaltsvorstellung und des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gern Frau Lindner aus der Personalabteilung. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt.</p>
  similar:
  - - Industriekaufmann (m/w/d)
    - ''
  - - Mechatroniker (m/w/d)
    - ''
  - - Fachkraft für Lagerlogistik
    - ''
  - - Teamleiter Montage
    - ''
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Sachbearbeiter Einkauf (m/w/d)", "datePosted": "2025-06-11", "description": "<p>Brenztal Präzision GmbH & Co. KG ist ein inhabergeführtes Unternehmen mit rund 340 Beschäftigten. Seit über sechzig Jahren fertigen wir Präzisionsteile für Kunden in ganz Europa. Zur Verstärkung unserer Materialwirtschaft suchen wir Sie zum nächstmöglichen Zeitpunkt.</p><h2>Ihre Aufgaben</h2><ul><li>Sie holen Angebote ein, vergleichen sie und lösen Bestellungen aus</li><li>Sie überwachen Liefertermine und bearbeiten Reklamationen</li><li>Sie pflegen Stammdaten und Konditionen in SAP</li><li>Sie bereiten Jahresgespräche mit Lieferanten vor</li></ul><h2>Ihr Profil</h2><ul><li>Abgeschlossene kaufmännische Ausbildung</li><li>Mindestens zwei Jahre Erfahrung im Einkauf</li><li>Verhandlungsgeschick und gute Englischkenntnisse</li></ul><h2>Wir bieten</h2><ul><li>Eine gründliche Einarbeitung mit festem Ansprechpartner</li><li>30 Tage Urlaub sowie Urlaubs- und Weihnachtsgeld</li><li>Betriebliche Altersvorsorge und Fahrradleasing</li><li>Regelmäßige Weiterbildungen und kurze Entscheidungswege</li><li>Eine bezuschusste Kantine und kostenfreie Parkplätze</li></ul><p>Haben wir Ihr Interesse geweckt? Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe Ihrer Gehaltsvorstellung und des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gern Frau Lindner aus der Personalabteilung. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt.</p>", "hiringOrganization": {"@type": "Organization", "name": "Brenztal Präzision GmbH & Co. KG"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Heidenheim", "addressCountry": "DE"}}, "employmentType": "FULL_TIME"}</script>'
  start: 01.09.2025
  labels:
    title:
    - Sachbearbeiter Einkauf (m/w/d)
    company:
    - Brenztal Präzision GmbH & Co. KG
    location:
    - Heidenheim
    date_posted: null
    employment_type:
    - Vollzeit
    - FULL_TIME
    salary: []
- ref: 614297
  title: Elektroniker für Betriebstechnik (m/w/d)
  company: Brenztal Präzision GmbH & Co. KG
  location: Nördlingen
  employment_type: Vollzeit oder Teilzeit
  parts:
  - <p>Bei Brenztal Präzision GmbH & Co. KG sorgen Sie dafür, dass die Anlagen laufen. Unsere Instandhaltung betreut mit zwölf Kolleginnen und Kollegen drei Fertigungslinien sowie die gesamte Gebäudetechnik. In den kommenden Jahren investieren wir umfassend in die Automatisierung.</p>
  - <h2>Das erwartet Sie</h2><ul><li>Wartung und Instandsetzung elektrischer Anlagen</li><li>Systematische Fehlersuche an Steuerungen und Antrieben</li><li>Prüfung von Betriebsmitteln nach DGUV Vorschrift 3</li><li>Mitarbeit bei Umbauten und Inbetriebnahmen</li></ul>
  - <h2>Das bringen Sie mit</h2><ul><li>Abgeschlossene elektrotechnische Ausbildung</li><li>Grundkenntnisse in der SPS-Programmierung</li><li>Bereitschaft zur Arbeit im Zweischichtbetrieb</li></ul>
  - <h2>Wir bieten</h2><ul><li>Eine gründliche Einarbeitung mit festem Ansprechpartner</li><li>30 Tage Urlaub sowie Urlaubs- und Weihnachtsgeld</li><li>Betriebliche Altersvorsorge und Fahrradleasing</li><li>Regelmäßige Weiterbildungen und kurze Entscheidungswege</li><li>Eine bezuschusste Kantine und kostenfreie Parkplätze</li></ul>
  - <p>Haben wir Ihr Interesse geweckt? Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe Ihrer Gehaltsvorstellung und des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gern Frau Lindner aus der Personalabteilung. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt.</p>
  similar:
  - - Mechatroniker (m/w/d)
    - ''
  - - Fachkraft für Lagerlogistik
    - ''
  - - Teamleiter Montage
    - ''
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Elektroniker für Betriebstechnik (m/w/d)", "datePosted": "2025-05-27", "description": "<p>Bei Brenztal Präzision GmbH & Co. KG sorgen Sie dafür, dass die Anlagen laufen. Unsere Instandhaltung betreut mit zwölf Kolleginnen und Kollegen drei Fertigungslinien sowie die gesamte Gebäudetechnik. In den kommenden Jahren investieren wir umfassend in die Automatisierung.</p><h2>Das erwartet Sie</h2><ul><li>Wartung und Instandsetzung elektrischer Anlagen</li><li>Systematische Fehlersuche an Steuerungen und Antrieben</li><li>Prüfung von Betriebsmitteln nach DGUV Vorschrift 3</li><li>Mitarbeit bei Umbauten und Inbetriebnahmen</li></ul><h2>Das bringen Sie mit</h2><ul><li>Abgeschlossene elektrotechnische Ausbildung</li><li>Grundkenntnisse in der SPS-Programmierung</li><li>Bereitschaft zur Arbeit im Zweischichtbetrieb</li></ul><h2>Wir bieten</h2><ul><li>Eine gründliche Einarbeitung mit festem Ansprechpartner</li><li>30 Tage Urlaub sowie Urlaubs- und Weihnachtsgeld</li><li>Betriebliche Altersvorsorge und Fahrradleasing</li><li>Regelmäßige Weiterbildungen und kurze Entscheidungswege</li><li>Eine bezuschusste Kantine und kostenfreie Parkplätze</li></ul><p>Haben wir Ihr Interesse geweckt? Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe Ihrer Gehaltsvorstellung und des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gern Frau Lindner aus der Personalabteilung. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt.</p>", "hiringOrganization": {"@type": "Organization", "name": "Brenztal Präzision GmbH & Co. KG"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Nördlingen", "addressCountry": "DE"}}, "employmentType": "FULL_TIME"}</script>'
  labels:
    title:
    - Elektroniker für Betriebstechnik (m/w/d)
    company:
    - Brenztal Präzision GmbH & Co. KG
    location:
    - Nördlingen
    date_posted: null
    employment_type:
    - Vollzeit oder Teilzeit
    - Vollzeit
    - FULL_TIME
    salary: []
