language: de
kind: detail
template: '<!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} - Job bei der Firma {{company|e}} in {{location|e}}</title><meta
  name="description" content="Aktuelles Stellenangebot als {{title|e}} in {{location|e}} bei der Firma {{company|e}}">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.ed5b4e73.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.ed5b4e73.css"></head>

  <body><div class="hdr-1x9kq2"><ul>{% for x in [''Jobs finden'', ''Unternehmen'', ''Gehalt'', ''Karriere-Tipps'', ''Login'', ''Für Arbeitgeber''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div class="ad-view-1t0ly"><div class="ad-view-sticky-8hq2" aria-hidden="true"><span>{{title|e}}</span><button>Ich bin interessiert</button></div><article class="ad-view-147ed8"><h1
  class="ad-view-29uigd"><strong>{{title|e}}</strong></h1><ul class="ad-view-1f4hs">{% for v in [company,location,con,time,date_posted] %}<li class="ad-view-kyg8or"><span class="ad-view-vqb3"><svg width="16"
  height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></span><span class="ad-view-1whr5z"><span
  class="ad-view-du9bhi">{{v}}</span></span></li>{% endfor %}</ul>{% if fast %}<span class="ad-view-z6qy">Schnelle Bewerbung</span>{% endif %}<button>Ich bin interessiert</button><button>Speichern</button></article><div
  class="ad-view-1cat3i"><!--[-->{% for s in secs %}<div class="ad-view-n8u1"><article class="ad-view-147ed8"><div class="ad-view-1mx2"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path
  d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg><h4 class="ad-view-1v8xe">{{s.h or ''Einleitung''}}</h4></div><span class="ad-view-14ydav"><div>{{s.html}}</div></span></article></div>{%
  endfor %}<!--]--></div><article class="ad-view-147ed8"><h4>Gehalt</h4>{% if pay %}<span>{{pay|e}}</span>{% endif %}<p>Neugierig, was du in diesem Job verdienen könntest? Melde dich an und sieh dir unsere
  Gehaltsprognose an.</p><button>Gehalt anzeigen</button></article><article><h4>{{company|e}}</h4><span>Maschinen- und Anlagenbau</span> • <span>251-500 Mitarbeiter</span><a href="/cmp/de/x">12 Jobs</a></article><div><h4>Diese
  Jobs waren bei anderen Jobsuchenden beliebt</h4>{% for x in [[''Financial Analyst m/w/d'', ''NORDAQ'', ''Hamburg''], [''Bilanzbuchhalter m/w/d'', ''Tewes & Sohn GmbH'', ''Oldenburg''], [''Leiter Controlling
  m/w/d'', ''hy5'', ''Hannover''], [''Junior Controller m/w/d'', ''Weserkorn eG'', ''Verden'']] %}<article class="res-1p8f8"><h2><a href="/stellenangebote--{{loop.index}}.html">{{x[0]}}</a></h2><span><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg>{{x[1]}}</span><span><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg>{{x[2]}}</span><time>vor
  {{loop.index+1}} Tagen</time></article>{% endfor %}</div></div><footer><div><h4>Trittstein</h4><ul>{% for x in [''Über uns'', ''Karriere'', ''Presse'', ''Partner''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Bewerbende</h4><ul>{% for x in [''Jobs nach Städten'', ''Jobs nach Berufen'', ''Gehaltsplaner'', ''Lebenslauf''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Arbeitgeber</h4><ul>{% for x in [''Anzeige schalten'', ''Produkte'', ''Kontakt'', ''AGB''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><ul>{% for x in [''Impressum'', ''Datenschutz'', ''Nutzungsbedingungen''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><p>© Trittstein GmbH
  1999 - 2025</p></footer></body></html>'
pages:
- title: Controller (m/w/d) Produktion
  company: aquametr
  location: Bremen
  date_posted: 'Erschienen: vor 1 Woche'
  employment_type: Vollzeit
  pay: 62.000 € - 74.000 €/Jahr
  con: Feste Anstellung
  time: Homeoffice möglich, Vollzeit
  fast: 1
  labels:
    date_posted:
    - 'Erschienen: vor 1 Woche'
    - vor 1 Woche
    employment_type:
    - Vollzeit
    - Feste Anstellung
    - Feste Anstellung, Vollzeit
    - Homeoffice möglich, Vollzeit
    salary:
    - min: 62000
      max: 74000
      period: year
  secs:
  - h: ''
    html: <p>aquametr entwickelt und fertigt Messtechnik für Wasserversorger in ganz Europa. Mit rund 340 Mitarbeitenden sind wir groß genug für spannende Projekte und klein genug für kurze Wege.</p>
  - h: Deine Aufgaben
    html: <ul><li>Du erstellst Monatsabschlüsse, Forecasts und das Reporting für die Geschäftsführung</li><li>Du analysierst Abweichungen und leitest gemeinsam mit den Fachbereichen Maßnahmen ab</li><li>Du
      begleitest die jährliche Budgetplanung</li><li>Du bewertest Investitionen und kalkulierst neue Produkte</li></ul>
  - h: Dein Profil
    html: <ul><li>Abgeschlossenes Studium der Betriebswirtschaft oder eine vergleichbare Qualifikation</li><li>Mindestens drei Jahre Erfahrung im Controlling eines Industrieunternehmens</li><li>Sicherer
      Umgang mit SAP CO und Excel</li><li>Sehr gute Deutsch- und gute Englischkenntnisse</li></ul>
  - h: Wir bieten
    html: <ul><li>30 Tage Urlaub und Gleitzeit</li><li>Zuschuss zum Deutschlandticket und zur Altersvorsorge</li><li>Eine strukturierte Einarbeitung mit festen Ansprechpersonen</li><li>Eigene Kantine und
      Fahrradleasing</li></ul>
  - h: Interessiert?
    html: <p>Dann freuen wir uns auf deine Bewerbung mit Gehaltsvorstellung und frühestem Eintrittstermin. Ein Anschreiben brauchst du nicht. Fragen beantwortet dir gern Frau Oltmanns aus dem Personalteam.
      Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt.</p><p>Bitte bewirb dich ausschließlich über unser Onlineportal. Per Post eingesandte Unterlagen können wir leider nicht
      zurückschicken.</p>
- title: Business Controller (all genders) in Elternzeitvertretung
  company: H2Omess GmbH & Co. KG
  location: Ludwigshafen am Rhein, Mannheim
  date_posted: 'Erschienen: vor 9 Stunden'
  employment_type: Teilzeit
  con: Befristeter Vertrag
  time: Teilzeit
  labels:
    date_posted:
    - 'Erschienen: vor 9 Stunden'
    - vor 9 Stunden
    employment_type:
    - Teilzeit
    - Befristeter Vertrag
    - Befristeter Vertrag, Teilzeit
    salary: []
  secs:
  - h: ''
    html: <p>H2Omess GmbH & Co. KG entwickelt und fertigt Messtechnik für Wasserversorger in ganz Europa. Mit rund 340 Mitarbeitenden sind wir groß genug für spannende Projekte und klein genug für kurze
      Wege.</p>
  - h: Deine Aufgaben
    html: <ul><li><p>Du erstellst Monatsabschlüsse, Forecasts und das Reporting für die Geschäftsführung</p></li><li><p>Du analysierst Abweichungen und leitest gemeinsam mit den Fachbereichen Maßnahmen
      ab</p></li><li><p>Du begleitest die jährliche Budgetplanung</p></li><li><p>Du bewertest Investitionen und kalkulierst neue Produkte</p></li></ul>
  - h: Dein Profil
    html: <ul><li><p>Abgeschlossenes Studium der Betriebswirtschaft oder eine vergleichbare Qualifikation</p></li><li><p>Mindestens drei Jahre Erfahrung im Controlling eines Industrieunternehmens</p></li><li><p>Sicherer
      Umgang mit SAP CO und Excel</p></li><li><p>Sehr gute Deutsch- und gute Englischkenntnisse</p></li></ul>
  - h: Wir bieten
    html: <ul><li><p>30 Tage Urlaub und Gleitzeit</p></li><li><p>Zuschuss zum Deutschlandticket und zur Altersvorsorge</p></li><li><p>Eine strukturierte Einarbeitung mit festen Ansprechpersonen</p></li><li><p>Eigene
      Kantine und Fahrradleasing</p></li></ul>
  - h: Interessiert?
    html: <p>Dann freuen wir uns auf deine Bewerbung mit Gehaltsvorstellung und frühestem Eintrittstermin. Ein Anschreiben brauchst du nicht. Fragen beantwortet dir gern Frau Oltmanns aus dem Personalteam.
      Schwerbehinderte Menschen werden bei gleicher Eignung bevorzugt berücksichtigt.</p><p>Bitte bewirb dich ausschließlich über unser Onlineportal. Per Post eingesandte Unterlagen können wir leider nicht
      zurückschicken.</p>
