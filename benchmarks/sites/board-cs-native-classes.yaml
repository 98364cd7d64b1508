language: cs
kind: detail
template: |
  <!DOCTYPE html><html lang="cs"><head><meta charset="utf-8"><title>{{ title }} – Havlíčkův Brod a okolí | Flekomat – volná místa a brigády</title></head><body>
  <div class="lista-cookies">Tento web používá k poskytování služeb a analýze návštěvnosti soubory cookie. <a href="#">Rozumím</a></div>
  <div class="hlavicka"><a class="logo" href="/">Flekomat</a><ul class="nabidka"><li><a href="/prace">Nabídky práce</a></li><li><a href="/brigady">Brigády</a></li><li><a href="/poradna">Poradna</a></li><li><a href="/zivotopis">Vložit životopis</a></li><li><a href="/firmy">Pro firmy</a></li></ul><form class="hledani"><input placeholder="Profese"><input placeholder="Obec nebo okres"><button>Hledat</button></form></div>
  <div class="obal"><p class="drobky"><a href="/">Úvod</a> » <a href="/vysocina">Kraj Vysočina</a> » <a href="/hb">okres Havlíčkův Brod</a></p>
  <div class="obsah"><h2 class="nadpis">{{ title }}</h2><p class="podnadpis"><strong>{{ company }}</strong>, vloženo {{ date_posted }}, aktualizováno 28. 5. 2019</p>
  <table class="udaje"><tr><th>Pracoviště:</th><td>{{ location }} <a class="mapa" href="/mapa/40218">mapa</a></td></tr><tr><th>Mzdové ohodnocení:</th><td>27 000 – 34 000 Kč / měsíc</td></tr><tr><th>Pracovní vztah:</th><td>{{ employment_type }}</td></tr><tr><th>Směnnost:</th><td>Dvousměnný provoz</td></tr><tr><th>Nástup:</th><td>1. 7. 2019</td></tr><tr><th>Vzdělání:</th><td>Vyučen/a</td></tr></table>
  <p class="akce"><a class="tlacitko" href="#odpoved">Mám zájem</a> <a href="/ulozit">Uložit na později</a></p>
  <!--[--><p>Jsme česká rodinná firma a už 25 let vyrábíme kontejnery a nástavby na nákladní vozy. Do nové haly hledáme dva šikovné kolegy.</p><h3>Co u nás budete dělat</h3><ul><li>svařovat ocelové rámy metodou MAG (135)</li><li>sestavovat díly podle výkresové dokumentace</li><li>brousit a kontrolovat hotové svary</li></ul><h3>Co byste měli umět</h3><ul><li>svářečský průkaz, propadlý vám obnovíme</li><li>praxe ve strojírenství alespoň jeden rok</li><li>vazačský a jeřábnický průkaz výhodou</li></ul><h3>Co za to</h3><ul><li>pět týdnů dovolené a třináctý plat</li><li>náborový příspěvek 15 000 Kč</li><li>obědy za 28 Kč a příspěvek na dopravu</li></ul><p>Přijďte se podívat, dílnou vás rád provede mistr pan Vondrák.</p><!--]-->
  <form id="odpoved" class="formular"><h3>Odpovědět na inzerát</h3><label>Jméno a příjmení</label><input><label>Telefon</label><input><label>Průvodní dopis</label><textarea>Dobrý den, zaujala mě Vaše nabídka práce. V příloze zasílám životopis.</textarea><label><input type="checkbox"> Souhlasím se zpracováním osobních údajů pro účely výběrového řízení</label><button>Odeslat</button></form></div>
  <div class="bok"><h3>Podobná místa</h3>{% for a, b, c, d in [('Zámečník – montér','Strojírny Doubrava a.s., Chotěboř','25 000 Kč','dnes'),('Obsluha ohraňovacího lisu','Plechmont s.r.o., Přibyslav','150 – 175 Kč/hod','včera'),('Lakýrník','Agentura Most k práci, Humpolec','od 30 000 Kč','24. 5.')] %}<div class="polozka"><a href="/misto/4030{{ loop.index }}">{{ a }}</a><span class="firma">{{ b }}</span><span class="mzda">{{ c }}</span><span class="datum">{{ d }}</span></div>{% endfor %}<h3>Hlídač nabídek</h3><p>Nová místa vám pošleme e-mailem.</p><input type="email"><button>Hlídat</button></div></div>
  <div class="paticka"><a href="/praha">Práce Praha</a> | <a href="/brno">Práce Brno</a> | <a href="/jihlava">Práce Jihlava</a> | <a href="/podminky">Podmínky</a><p>© 2008–2019 Flekomat s.r.o.</p></div></body></html>
pages:
- title: Svářeč/ka CO2 – nástavby
  company: Kovo Pelikán
  location: Nádražní 412, Ždírec nad Doubravou
  date_posted: 14. 5. 2019
  employment_type: Hlavní pracovní poměr, plný úvazek
  labels:
    location: ["Nádražní 412, Ždírec nad Doubravou", Ždírec nad Doubravou]
    date_posted: [14. 5. 2019, vloženo 14. 5. 2019, "2019-05-14"]
    salary: [{min: 27000, max: 34000, currency: CZK, period: month}]
    employment_type: ["Hlavní pracovní poměr, plný úvazek", Hlavní pracovní poměr, plný úvazek]
