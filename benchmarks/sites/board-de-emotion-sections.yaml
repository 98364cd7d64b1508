language: de
kind: detail
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>{{ title }} - Job bei der Firma {{ company }} in {{ location }} | stellenkompass24</title>
  <script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{ title|tojson }},"datePosted":"{{ iso }}T04:12:09+02:00","validThrough":"2024-07-14","hiringOrganization":{"@type":"Organization","name":{{ company|tojson }}},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":{{ location|tojson }},"addressCountry":"DE"}},"description":"Jetzt als {{ title }} bewerben."}</script></head><body><div id="__next">
  <div class="css-1x8r2kd"><a href="/" class="css-9uy14h">stellenkompass24</a><a class="css-q3k0e" href="/jobs">Jobs finden</a><a class="css-q3k0e" href="/gehalt">Gehalt</a><a class="css-q3k0e" href="/magazin">Karriere-Tipps</a><a class="css-q3k0e" href="/login">Login</a><a class="css-q3k0e" href="/ag">Für Arbeitgeber</a></div>
  <div class="css-70qvj9"><input placeholder="Jobtitel, Kompetenz oder Firmenname"><input placeholder="Ort oder PLZ"><span>30 km</span><button>Jobs finden</button></div>
  <div class="css-1d3w5wq"><div class="css-k008qs"><article class="css-vh2n7c"><h1 class="css-18bz4ro">{{ title }}</h1><ul class="css-1ef0c8x">{% for x in [company, location, art, zeit, 'Erschienen: ' ~ wann, pay] if x %}<li class="css-u4p24i"><span class="css-6n7j50"><svg viewBox="0 0 20 20" aria-hidden="true"><path d="M{{ loop.index }} 2h12v14H4z"/></svg></span><span class="css-1t9dj3b">{{ x }}</span></li>{% endfor %}</ul><button class="css-b1ry0e">Jetzt bewerben</button><button class="css-x7m2a">Speichern</button></article>
  <!--[-->{% for h, t in teile %}<article class="css-vh2n7c"><div class="css-j7qwjs">{% if h %}<h4 class="css-1pq8e2l">{{ h }}</h4>{% endif %}<span class="css-4hz0wn">{{ t }}</span></div></article>{% endfor %}<!--]-->
  <article class="css-vh2n7c"><h4 class="css-1pq8e2l">Wie lange dauert dein Arbeitsweg?</h4><input placeholder="Deine Adresse"><button>Berechnen</button></article></div>
  <div class="css-13o7eu2"><div class="css-vh2n7c"><span class="css-1wq0m5">{{ company }}</span><p>51-250 Mitarbeitende · 4,1 von 5 Sternen (28 Bewertungen)</p><a href="/cmp/2291">Unternehmensprofil ansehen</a></div><h4 class="css-1pq8e2l">Diese Jobs waren bei anderen Jobsuchenden beliebt</h4>{% for a, b, c, d, e in [('Fachkraft für Lagerlogistik (m/w/d)','Ostalb Verpackung GmbH','Aalen','34.000 - 39.000 €/Jahr','vor 1 Woche'),('Hauswirtschafter*in','Kloster Marienau Gästehaus','Ellwangen','15,20 €/Stunde','vor 3 Tagen'),('Industriemechaniker (m/w/d)','Pronto Personal AG','Schwäbisch Hall','42.000 - 51.000 €/Jahr','vor 9 Stunden')] %}<article class="css-r5d1fa"><a class="css-1h0ab" href="/stellenangebot-1104{{ loop.index }}.html">{{ a }}</a>{% for x in [b, c, d] %}<span class="css-1t9dj3b">{{ x }}</span>{% endfor %}<time>{{ e }}</time></article>{% endfor %}</div></div>
  <div class="css-1r4qtw8"><a href="/j/berlin">Jobs in Berlin</a><a href="/j/stuttgart">Jobs in Stuttgart</a><a href="/j/quer">Quereinsteiger Jobs</a><a href="/j/mini">Minijobs</a><a href="/impressum">Impressum</a><a href="/datenschutz">Datenschutz</a><span>© stellenkompass24 GmbH 2024</span></div>
  <div role="dialog" class="css-zz81k"><h2>Deine Privatsphäre ist uns wichtig</h2><p>Wir verwenden Cookies, um Inhalte zu personalisieren und Zugriffe zu analysieren. Deine Einwilligung kannst du jederzeit widerrufen.</p><button>Alles akzeptieren</button></div></div></body></html>
pages:
- title: Sachbearbeiter Auftragsabwicklung (m/w/d)
  company: Hägele Federntechnik GmbH & Co. KG
  location: Bopfingen
  art: Feste Anstellung
  zeit: Vollzeit
  wann: vor 2 Tagen
  iso: "2024-05-14"
  pay: 39.000 - 46.000 €/Jahr
  teile:
  - [Einleitung, "<p>Seit 1952 fertigen wir technische Federn für Landmaschinen und Medizintechnik. Für unseren Innendienst suchen wir zum 01.08.2024 Verstärkung.</p>"]
  - [Ihre Aufgaben, "<ul><li>Sie erfassen Bestellungen und begleiten sie bis zur Rechnung</li><li>Sie stimmen Liefertermine mit Fertigung und Versand ab</li><li>Sie erstellen Ausfuhrpapiere und bearbeiten Reklamationen</li></ul>"]
  - [Ihr Profil, "<ul><li>Abgeschlossene kaufmännische Ausbildung</li><li>Sicherer Umgang mit einem ERP-System</li><li>Gutes Deutsch und solide Englischkenntnisse</li></ul>"]
  - [Wir bieten, "<ul><li>Gleitzeit, 30 Tage Urlaub und Weihnachtsgeld</li><li>Monatlich 50 € Tankgutschein sowie Fahrradleasing</li><li>Gründliche Einarbeitung durch Ihre Vorgängerin</li></ul>"]
  labels:
    date_posted: [vor 2 Tagen, "Erschienen: vor 2 Tagen", "2024-05-14"]
    salary: [{min: 39000, max: 46000, currency: EUR, period: year}]
    employment_type: [Feste Anstellung, Vollzeit, "Feste Anstellung, Vollzeit"]
- title: Erzieher*in für unsere Waldgruppe
  company: Kinderhaus Wurzelzwerge
  location: Gaildorf
  art: Befristeter Vertrag
  zeit: Teilzeit
  wann: vor 1 Woche
  iso: "2024-05-08"
  teile:
  - ["", "<p><strong>Matschhose statt Neonlicht?</strong></p><p>Wir sind eine Elterninitiative mit zwei Gruppen und einem beheizten Bauwagen am Waldrand. Als Elternzeitvertretung begleitest du mit zwei Kolleginnen 20 Kinder zwischen drei und sechs Jahren durch den Vormittag, dokumentierst ihre Entwicklung und führst Elterngespräche.</p><p>Du bringst die staatliche Anerkennung mit, bist wetterfest und hast Lust, eigene Ideen umzusetzen. Wir zahlen in Anlehnung an den TVöD SuE, beteiligen uns an deiner Outdoorkleidung und finanzieren die Weiterbildung in Naturpädagogik.</p>"]
  - [So geht es weiter, "<p>Schick uns deinen Lebenslauf bis zum 15. Juni. Danach laden wir dich gern zu einem Hospitationstag ein.</p>"]
  labels:
    date_posted: [vor 1 Woche, "Erschienen: vor 1 Woche", "2024-05-08"]
    salary: []
    employment_type: [Befristeter Vertrag, Teilzeit, "Befristeter Vertrag, Teilzeit"]
