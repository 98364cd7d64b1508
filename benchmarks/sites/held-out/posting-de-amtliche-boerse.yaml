language: de
kind: detail
template: |
  <!DOCTYPE html><html lang="de"><head><title>STELLENBÖRSE - Details zum Stellenangebot</title></head><body><div id="seite"><div id="kopf"><img alt="Landesagentur für Beschäftigung" src="/l.gif"><ul>{% for x in ["Startseite", "Hilfe", "Kontakt", "Gebärdensprache", "Leichte Sprache"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div id="navi"><h2 class="unsichtbar">Navigation</h2><ul>{% for x in ["Stellenangebote suchen", "Bewerber suchen", "Registrieren", "Vormerkungen"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>{% for x in ["Benutzername", "Kennwort"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}</div><div id="inhalt"><h1>Details zum Stellenangebot</h1><form>{% for x in ["Zurück zur Ergebnisliste", "Druckansicht", "Vormerken"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}<div class="klappbox"><h3>Überblick über das Stellenangebot</h3>{% for k,v in [('Referenznummer','10000-1170'~ref~'-S'),('Titel des Stellenangebots',title),('Stellenangebotsart','Arbeitsplatz (sozialversicherungspflichtig)'),('Arbeitgeber',company)] %}<div class="cf"><div class="beschriftung"><span>{{k}}</span></div><div class="ausgabe"><span>{{v}}</span></div></div>{% endfor %}<div class="cf"><div class="beschriftung"><span>Stellenbeschreibung</span></div><div class="ausgabe"><p><!--[-->{{body}}<!--]--></p></div></div></div>{% for h,rows in [('Konditionen des Stellenangebots',[('Arbeitsorte',location),('Beginn der Tätigkeit','01.07.2019'),('Anzahl offener Stellen','1 von ursprünglich 1 gemeldeten Stellen'),('Arbeitszeit',employment_type),('Vergütung',pay),('Befristung',frist)]),('Anforderungen an den Bewerber',[('Berufserfahrung','Mit Berufserfahrung'),('Führerscheine','Fahrerlaubnis B wünschenswert')]),('Kontaktdaten',[('Rückfragen und Bewerbungen an',company~'<br>Frau Lindner<br>Werkstraße 8'),('Gewünschte Bewerbungsarten','per E-Mail, schriftlich')])] %}<div class="klappbox"><h3>{{h}}</h3>{% for k,v in rows if v %}<div class="cf"><div class="beschriftung"><span>{{k}}</span></div><div class="ausgabe"><span>{{v}}</span></div></div>{% endfor %}</div>{% endfor %}{% if date_posted %}<p>Veröffentlicht am: {{date_posted}}</p>{% endif %}</form></div><div id="fuss"><ul>{% for x in ["Impressum", "Datenschutz", "Nutzungsbedingungen"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© Landesagentur für Beschäftigung, Version 19.01</div></div></body></html>
pages:
- ref: 884197
  title: Elektroniker für Betriebstechnik (m/w/d)
  company: Rehwald Umformtechnik GmbH
  location: 58507 Lüdenscheid, Nordrhein-Westfalen, Deutschland
  date_posted: 14.05.2019
  employment_type: Vollzeit, Schicht
  pay: 18,50 - 21,00 EUR pro Stunde
  body: |
    Bei Rehwald Umformtechnik GmbH sorgen Sie dafür, dass die Anlagen laufen. Unsere Instandhaltung betreut mit zwölf Kolleginnen und Kollegen drei Fertigungslinien sowie die gesamte Gebäudetechnik. In den kommenden Jahren investieren wir umfassend in die Automatisierung.<br>
    <br>
    DAS ERWARTET SIE<br>
    - Wartung und Instandsetzung elektrischer Anlagen<br>
    - Systematische Fehlersuche an Steuerungen und Antrieben<br>
    - Prüfung von Betriebsmitteln nach DGUV Vorschrift 3<br>
    - Mitarbeit bei Umbauten und Inbetriebnahmen<br>
    <br>
    DAS BRINGEN SIE MIT<br>
    - Abgeschlossene elektrotechnische Ausbildung<br>
    - Grundkenntnisse in der SPS-Programmierung<br>
    - Bereitschaft zur Arbeit im Zweischichtbetrieb<br>
    <br>
    WIR BIETEN<br>
    - Eine gründliche Einarbeitung mit festem Ansprechpartner<br>
    - 30 Tage Urlaub sowie Urlaubs- und Weihnachtsgeld<br>
    - Betriebliche Altersvorsorge und Fahrradleasing<br>
    - Regelmäßige Weiterbildungen und kurze Entscheidungswege<br>
    - Eine bezuschusste Kantine und kostenfreie Parkplätze<br>
    <br>
    Haben wir Ihr Interesse geweckt? Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe Ihrer Gehaltsvorstellung und des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gern Frau Lindner aus der Personalabteilung. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt.<br>
    <br>
  frist: Unbefristetes Arbeitsverhältnis
  labels:
    title:
    - Elektroniker für Betriebstechnik (m/w/d)
    company:
    - Rehwald Umformtechnik GmbH
    location:
    - 58507 Lüdenscheid, Nordrhein-Westfalen, Deutschland
    - 58507 Lüdenscheid
    - Lüdenscheid
    date_posted:
    - 14.05.2019
    employment_type:
    - Vollzeit, Schicht
    - Vollzeit
    salary:
    - min: 18.5
      max: 21
      period: hour
- ref: 525916
  title: Sachbearbeiter Einkauf (m/w/d)
  company: Kessner & Söhne KG
  location: 07745 Jena, Thüringen, Deutschland
  employment_type: Teilzeit - Vormittag
  pay: nach Vereinbarung
  body: |
    Kessner & Söhne KG ist ein inhabergeführtes Unternehmen mit rund 340 Beschäftigten. Seit über sechzig Jahren fertigen wir Präzisionsteile für Kunden in ganz Europa. Zur Verstärkung unserer Materialwirtschaft suchen wir Sie zum nächstmöglichen Zeitpunkt.<br>
    <br>
    IHRE AUFGABEN<br>
    - Sie holen Angebote ein, vergleichen sie und lösen Bestellungen aus<br>
    - Sie überwachen Liefertermine und bearbeiten Reklamationen<br>
    - Sie pflegen Stammdaten und Konditionen in SAP<br>
    - Sie bereiten Jahresgespräche mit Lieferanten vor<br>
    <br>
    IHR PROFIL<br>
    - Abgeschlossene kaufmännische Ausbildung<br>
    - Mindestens zwei Jahre Erfahrung im Einkauf<br>
    - Verhandlungsgeschick und gute Englischkenntnisse<br>
    <br>
    WIR BIETEN<br>
    - Eine gründliche Einarbeitung mit festem Ansprechpartner<br>
    - 30 Tage Urlaub sowie Urlaubs- und Weihnachtsgeld<br>
    - Betriebliche Altersvorsorge und Fahrradleasing<br>
    - Regelmäßige Weiterbildungen und kurze Entscheidungswege<br>
    - Eine bezuschusste Kantine und kostenfreie Parkplätze<br>
    <br>
    Haben wir Ihr Interesse geweckt? Dann freuen wir uns auf Ihre vollständigen Unterlagen mit Angabe Ihrer Gehaltsvorstellung und des frühestmöglichen Eintrittstermins. Fragen beantwortet Ihnen gern Frau Lindner aus der Personalabteilung. Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt.<br>
    <br>
  frist: Befristet für 12 Monate
  labels:
    title:
    - Sachbearbeiter Einkauf (m/w/d)
    company:
    - Kessner & Söhne KG
    location:
    - 07745 Jena, Thüringen, Deutschland
    - 07745 Jena
    - Jena
    date_posted: []
    employment_type:
    - Teilzeit - Vormittag
    - Teilzeit
    salary: []
