language: de
kind: detail
template: |
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html lang="de"><head><meta charset="utf-8"><title>STELLENPORTAL - Details zum Stellenangebot</title>
  <meta name="description" content="Stellenangebote und Ausbildungsplätze in ganz Deutschland suchen"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/vam/res/favicon.ico"><link rel="stylesheet" href="/vam/res/screen.css"><link rel="stylesheet" media="print" href="/vam/res/print.css"><script src="/vam/res/app.min.js" defer></script></head><body>
  {% macro z(k,v) %}<div class="zeile"><div class="spalteLinks"><span class="beschriftung">{{k}}</span></div><div class="spalteRechts"><span>{{v}}</span></div></div>{% endmacro %}
  <div id="seite"><div id="kopf"><h1 class="unsichtbar">STELLENPORTAL der Landesanstalt für Arbeitsvermittlung</h1><a href="/"><img src="/logo.gif" alt="Landesanstalt für Arbeitsvermittlung"></a><ul id="metanav">{% for m in ['Startseite','Hilfe','Kontakt','Gebärdensprache','Leichte Sprache','English'] %}<li><a href="/vam/m{{loop.index}}.html">{{m}}</a></li>{% endfor %}</ul></div>
  <div id="navi"><h2 class="unsichtbar">Hauptnavigation</h2><ul>{% for m in ['Stellenangebote suchen','Erweiterte Suche','Vormerkliste','Als Bewerber registrieren','Bewerber suchen','Als Arbeitgeber registrieren'] %}<li><a href="/vam/n{{loop.index}}.html">{{m}}</a></li>{% endfor %}</ul><form><label>Benutzername <input></label><label>Kennwort <input type="password"></label><input type="submit" value="Anmelden"></form></div>
  <div id="inhalt"><p class="pfad">Sie sind hier: <a href="/">Startseite</a> &gt; <a href="/vam/e.html">Ergebnisse meiner Suche</a> &gt; Stellenangebot</p><h2>Details zum Stellenangebot</h2><form method="post"><div class="knopfleiste"><input type="submit" value="Zurück zur Ergebnisliste"><input type="submit" value="Vormerken"><input type="submit" value="Druckansicht"></div>
  <div class="abschnitt"><h3>Überblick über das Stellenangebot</h3>{{z('Referenznummer',ref)}}{{z('Titel des Stellenangebots',title)}}{{z('Stellenangebotsart','Arbeitsplatz (sozialversicherungspflichtig)')}}{{z('Arbeitgeber','<a href="/vam/ag.html">'~company~'</a>')}}{{z('Branche',branch)}}{{z('Betriebsgröße','zwischen 6 und 50')}}
  <div class="zeile"><div class="spalteLinks"><span class="beschriftung">Stellenbeschreibung</span></div><div class="spalteRechts"><!--[-->{{body}}<!--]--></div></div></div>
  <div class="abschnitt"><h3>Konditionen des Stellenangebots</h3>{{z('Arbeitsort',location)}}{{z('Beginn der Tätigkeit',start)}}{{z('Anzahl offener Stellen','1 von ursprünglich 2 gemeldeten Stellen')}}{{z('Arbeitszeit',hours)}}{{z('Vergütung',pay)}}{{z('Befristung',limit)}}</div>
  <div class="abschnitt"><h3>Anforderungen an den Bewerber</h3>{{z('Berufserfahrung','Mit Berufserfahrung')}}{{z('Führerscheine','Fahrerlaubnis B: Zwingend erforderlich')}}{{z('Reisebereitschaft','Nicht erforderlich')}}</div>
  <div class="abschnitt"><h3>Kontaktdaten</h3>{{z('Rückfragen und Bewerbungen an',company~'<br>'~contact)}}{{z('Gewünschte Bewerbungsarten','Schriftlich, Per E-Mail')}}{{z('Geforderte Anlagen','Lebenslauf, Zeugnisse')}}</div><p class="klein">Veröffentlicht seit: {{date_posted}} | Letzte Änderung: {{changed}}</p></form></div>
  <div id="rechts"><h3>Tipps und Hinweise</h3><p>Als registrierter Nutzer können Sie sich direkt online bewerben und Ihre Suche speichern.</p><h3>Haben Sie Fragen?</h3><p>Unsere Hotline erreichen Sie montags bis freitags von 8 bis 18 Uhr. Der Anruf ist gebührenfrei.</p></div><div class="angebote"><h4>Weitere Angebote</h4><ul><li><a href="/angebote/161/">Berufe von A bis Z</a></li><li><a href="/angebote/162/">Aus- und Weiterbildung finden</a></li><li><a href="/angebote/163/">Veranstaltungsdatenbank</a></li><li><a href="/angebote/164/">Dienststellen vor Ort</a></li><li><a href="/angebote/165/">Formulare und Merkblätter</a></li><li><a href="/angebote/166/">Arbeiten im Ausland</a></li><li><a href="/angebote/167/">Lernbörse</a></li></ul></div><div class="hinweis"><p>Für die Richtigkeit und Vollständigkeit der Angaben ist der Arbeitgeber verantwortlich. Bitte melden Sie uns Angebote, die gegen die Nutzungsbedingungen verstoßen.</p></div>
  <div class="zielgruppen"><h4>Informationen für</h4><ul><li><a href="/zielgruppen/171/">Arbeitsuchende</a></li><li><a href="/zielgruppen/172/">Schüler und Studierende</a></li><li><a href="/zielgruppen/173/">Unternehmen</a></li><li><a href="/zielgruppen/174/">Institutionen</a></li></ul></div><div id="fuss"><a href="/imp">Impressum</a> | <a href="/nb">Nutzungsbedingungen</a> | <a href="/ds">Datenschutz</a> | © Landesanstalt für Arbeitsvermittlung 2014</div></div>
  <div class="sitzung" role="dialog" style="display:none"><div class="sitzung-inner"><h3>Ihre Sitzung läuft ab</h3><p>Aus Sicherheitsgründen werden Sie nach 30 Minuten ohne Eingabe automatisch abgemeldet. Nicht gespeicherte Daten gehen dabei verloren.</p><div class="sitzung-buttons"><button type="button">Sitzung verlängern</button><button type="button">Abmelden</button></div></div></div></body></html>
pages:
- title: Anlagenmechaniker/in - Sanitär-, Heizungs- und Klimatechnik
  company: Haustechnik Brennecke & Sohn GmbH
  ref: 10000-1114820937-S
  branch: Gas-, Wasser-, Heizungs- sowie Lüftungs- und Klimainstallation
  location: 31134 Hildesheim, Niedersachsen, Deutschland
  start: ab sofort
  hours: Vollzeit; 39 Wochenstunden
  pay: 14,50 - 16,80 EUR/Std.
  limit: Unbefristetes Arbeitsverhältnis
  date_posted: "11.08.2014"
  changed: "19.08.2014"
  contact: Herr Uwe Brennecke<br>Am Ziegelteich 7<br>31137 Hildesheim
  body: "Wir sind ein seit 1968 bestehender Meisterbetrieb mit 22 Mitarbeitern und suchen zur Verstärkung unseres Teams zum nächstmöglichen Zeitpunkt eine/n Anlagenmechaniker/in SHK.<br><br>Ihre Aufgaben:<br>- Installation von Heizungs- und Sanitäranlagen im Alt- und Neubau<br>- Komplette Badsanierungen bei Privatkunden<br>- Wartung und Störungsbeseitigung an Öl- und Gasgeräten<br>- Teilnahme am Notdienst (ca. alle acht Wochen)<br><br>Wir erwarten:<br>- abgeschlossene Ausbildung als Anlagenmechaniker/in, Gas- und Wasserinstallateur/in oder Heizungsbauer/in<br>- selbständige und saubere Arbeitsweise<br>- freundliches Auftreten gegenüber unseren Kunden<br>- Führerschein Klasse B<br><br>Wir bieten Ihnen einen sicheren Arbeitsplatz, Urlaubs- und Weihnachtsgeld, ein voll ausgestattetes Kundendienstfahrzeug sowie regelmäßige Herstellerschulungen. Die Baustellen liegen im Umkreis von 40 km, es fällt keine Montagetätigkeit an.<br><br>Zu unseren Kunden zählen private Bauherren, Hausverwaltungen und öffentliche Auftraggeber. Kenntnisse im Bereich Solarthermie und Wärmepumpen sind wünschenswert, können aber auch bei uns erworben werden. Arbeitskleidung und Werkzeug werden gestellt.<br><br>Haben wir Ihr Interesse geweckt? Dann senden Sie uns bitte Ihre vollständigen Bewerbungsunterlagen unter Angabe des frühestmöglichen Eintrittstermins."
  labels: {location: ["31134 Hildesheim, Niedersachsen, Deutschland", 31134 Hildesheim, Hildesheim], date_posted: ["11.08.2014", "2014-08-11"], salary: [{min: 14.5, max: 16.8, currency: EUR, period: hour}], employment_type: [Vollzeit, "Vollzeit; 39 Wochenstunden", Unbefristetes Arbeitsverhältnis]}
- title: Altenpfleger/in für den ambulanten Dienst
  company: Pflegedienst Sonnenhang Inh. Katrin Oelze
  ref: 10000-1115203318-S
  branch: Ambulante soziale Dienste
  location: 07318 Saalfeld/Saale, Thüringen, Deutschland
  start: "01.10.2014"
  hours: Teilzeit - Schicht
  pay: nach Vereinbarung
  limit: Befristet für 12 Monate
  date_posted: "25.08.2014"
  changed: "26.08.2014"
  contact: Frau Katrin Oelze<br>Lindenstieg 12<br>07318 Saalfeld/Saale
  body: "<p>Für die häusliche Versorgung unserer Patienten suchen wir als Elternzeitvertretung eine examinierte Pflegefachkraft. Zu Ihren Aufgaben gehören die Grund- und Behandlungspflege nach ärztlicher Verordnung, das Führen der Pflegedokumentation sowie die Beratung der Angehörigen.</p><p>Vorausgesetzt werden die staatliche Anerkennung, Einfühlungsvermögen und die Bereitschaft zum Früh-, Spät- und Wochenenddienst. Auch Berufsrückkehrer/innen sind willkommen und werden gründlich eingearbeitet. Ein Dienstwagen wird gestellt. Eine spätere Übernahme ist möglich.</p>"
  labels: {location: ["07318 Saalfeld/Saale, Thüringen, Deutschland", 07318 Saalfeld/Saale, Saalfeld/Saale], date_posted: ["25.08.2014", "2014-08-25"], salary: [], employment_type: [Teilzeit, Teilzeit - Schicht, Befristet für 12 Monate]}
