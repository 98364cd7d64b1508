language: de
kind: detail
template: |
  <!DOCTYPE html><html lang="de-AT"><head><meta charset="utf-8"><title>Stellenangebot Nr. 884213 | hacknfinder.example – Österreichs großer Stellenmarkt</title></head><body><div id="seite">
  <div id="kopf"><a id="logo" href="/">hacknfinder</a><ul id="hauptmenue"><li><a href="/suche">Stellensuche</a></li><li><a href="/lehre">Lehrstellen</a></li><li><a href="/firmen">Firmen A–Z</a></li><li><a href="/rechner">Brutto-Netto-Rechner</a></li><li><a href="/inserieren">Inserieren ab € 290,–</a></li></ul><span class="zaehler">14.377 Jobs online, Stand 22.09.2015</span></div>
  <div id="pfad">Sie sind hier: <a href="/">Start</a> › <a href="/stmk">Steiermark</a> › <a href="/gastro">Gastronomie, Tourismus</a></div>
  <div id="spalteLinks"><h2>Suche verfeinern</h2><form><label>Beruf</label><input name="b"><label>Dienstort</label><input name="o"><label><input type="checkbox">Vollzeit</label><label><input type="checkbox">Teilzeit</label><label><input type="checkbox">geringfügig</label><input type="submit" value="Suchen"></form><h2>Jobs nach Bundesland</h2><ul>{% for b in ['Burgenland','Kärnten','Niederösterreich','Oberösterreich','Salzburg','Steiermark','Tirol','Vorarlberg','Wien'] %}<li><a href="/land/{{ loop.index }}">{{ b }}</a></li>{% endfor %}</ul></div>
  <div id="inhalt"><div class="blaettern"><a href="/884212">« voriges Inserat</a> | <a href="/suche">zur Trefferliste</a> | <a href="/884214">nächstes Inserat »</a></div>
  <div class="inserat"><div class="ueberschrift">{{ title }}</div><div class="unterzeile">{{ company }} | {{ location }} | {{ employment_type }} | online seit {{ date_posted }}</div><br>
  <!--[-->Unser Haus mit 34 Zimmern liegt direkt an der Talstation und ist für seine bodenständige Wirtshausküche bekannt. Für die kommende Wintersaison (4. Dezember bis Ostern) verstärken wir unser Küchenteam.<br><br><b>Das erwartet Sie:</b><br>– eigenverantwortliche Führung des Postens Entremetier<br>– Zubereitung des viergängigen Abendmenüs für rund 70 Hausgäste<br>– Mithilfe bei Bestellung und Warenkontrolle<br><br><b>Das bringen Sie mit:</b><br>– abgeschlossene Lehre und erste Praxis<br>– Freude an Strudel, Nockerln und Wild aus eigener Jagd<br>– Sauberkeit und Ruhe, auch wenn es hoch hergeht<br><br>Kost und Logis im Einzelzimmer sind frei, die Saisonkarte gibt es vergünstigt. Für diese Stelle gilt ein Mindestentgelt von EUR 1.750,– brutto pro Monat, Überzahlung je nach Erfahrung möglich.<br><br>Frau Resi Pürstinger freut sich auf Ihre Unterlagen samt Dienstzeugnissen.<!--]--><br><br>
  <a class="knopf" href="/bewerben/884213">Online bewerben</a> <a class="knopf grau" href="/merken/884213">Merken</a> <a href="javascript:print()">Drucken</a></div>
  <div class="kasten"><h2>Weitere Inserate aus der Region</h2><table>{% for d, a, b in [('21.09.2015','Kellner/in mit Inkasso','Almstüberl Gruber, Schladming'),('21.09.2015','Zimmermädchen/-bursch','Hotel Ennsblick GmbH, Haus'),('17.09.2015','Pistengerätefahrer/in','Tauernlifte Sonnkogel KG, Aigen'),('11.09.2015','Abwäscher/in','Kurcafé Ebner, Bad Aussee')] %}<tr><td class="datum">{{ d }}</td><td><a href="/88390{{ loop.index }}">{{ a }}</a></td><td class="firma">{{ b }}</td></tr>{% endfor %}</table></div>
  <div class="kasten"><h2>Job-Mail bestellen</h2><p>Neue Stellen täglich kostenlos in Ihr Postfach.</p><input name="mail"><input type="submit" value="Bestellen"></div></div>
  <div id="fuss"><a href="/impressum">Impressum &amp; Offenlegung</a> · <a href="/agb">AGB</a> · <a href="/mediadaten">Mediadaten</a> · © 2015 Hacknfinder Medien GmbH, 1070 Wien</div></div></body></html>
pages:
- title: Jungkoch/Jungköchin
  company: Gasthof Zum Kalkofen
  location: 8953 Donnersbachwald
  date_posted: "18.09.2015"
  employment_type: Vollzeit, Saisonstelle
  labels:
    location: [8953 Donnersbachwald, Donnersbachwald]
    date_posted: ["18.09.2015", online seit 18.09.2015, "2015-09-18"]
    salary: [{min: 1750, max: null, currency: EUR, period: month}, {min: 1750, max: 1750, currency: EUR, period: month}]
    employment_type: ["Vollzeit, Saisonstelle", Vollzeit, Saisonstelle]
