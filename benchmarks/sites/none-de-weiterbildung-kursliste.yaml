language: de
kind: none
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Weiterbildungen und Lehrgänge | Bildungswerk Emsaue</title></head><body><div id="kopf"><a href="/">Bildungswerk Emsaue</a><ul><li><a href="/kurse">Kursangebot</a></li><li><a href="/foerderung">Förderung</a></li><li><a href="/firmen">Für Firmen</a></li><li><a href="/warenkorb">Warenkorb (0)</a></li></ul></div>
  <div id="inhalt"><h1>Lehrgänge mit Abschluss</h1><p>5 Kurse gefunden. Alle Lehrgänge sind mit Bildungsgutschein förderfähig; Prüfungsgebühren kommen hinzu.</p><form><label><input type="checkbox">Vollzeit</label><label><input type="checkbox">Berufsbegleitend</label><button>Filtern</button></form><ul class="ergebnisse">
  <li><h3><a href="/kurse/2701">Geprüfter Bilanzbuchhalter (m/w/d)</a></h3><span class="ort">Münster</span> <span>Teilzeit</span> <span>Beginn 06.02.2027</span> <span>780 UE</span> <b>4.950 €</b> <a href="/buchen/2701">Platz buchen</a></li>
  <li><h3><a href="/kurse/2714">Industriemeister Metall (m/w/d)</a></h3><span class="ort">Rheine</span> <span>Vollzeit</span> <span>Beginn 01.03.2027</span> <span>1.050 UE</span> <b>6.200 €</b> <a href="/buchen/2714">Platz buchen</a></li>
  <li><h3><a href="/kurse/2720">Personalfachkaufmann/-frau</a></h3><span class="ort">Online</span> <span>Teilzeit</span> <span>Beginn 15.03.2027</span> <span>520 UE</span> <b>3.690 €</b> <a href="/buchen/2720">Platz buchen</a></li>
  <li><h3><a href="/kurse/2733">Praxisanleiter Pflege (m/w/d)</a></h3><span class="ort">Osnabrück</span> <span>Blockunterricht</span> <span>Beginn 12.04.2027</span> <span>300 UE</span> <b>2.150 €</b> <a href="/buchen/2733">Warteliste</a></li>
  <li><h3><a href="/kurse/2741">Fachkraft für Arbeitssicherheit</a></h3><span class="ort">Lingen</span> <span>Teilzeit</span> <span>Beginn 03.05.2027</span> <span>640 UE</span> <b>7.400 €</b> <a href="/buchen/2741">Platz buchen</a></li></ul></div><div id="fuss">Bildungswerk Emsaue gGmbH · <a href="/teilnahme">Teilnahmebedingungen</a> · <a href="/impressum">Impressum</a></div></body></html>
pages: [{}]
