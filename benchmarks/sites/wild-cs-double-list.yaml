language: cs
kind: detail
template: |
  <!DOCTYPE html><html lang="cs"><head><meta charset="utf-8"><title>{{title}} – {{company}} | Místa.cz</title><meta property="og:description" content="{{company}} hledá nové kolegy. Odpovězte ještě dnes."></head><body><div class="page"><header class="hlava"><a href="/">Místa.cz</a><ul>{% for m in ['Nabídky práce','Brigády','Firmy','Poradna','Životopis','Přihlásit','Vstup pro firmy'] %}<li><a href="/{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></header><div class="page__in"><a href="/prace/">Zpět na výpis</a><div class="grid"><div class="grid__item e-2-3"><div class="inzerat"><h1>{{title}}</h1><h2 class="inzerat__sub"><a href="/firma/9">{{company}}</a> – <a href="#mapa">{{location}}</a></h2>{% if pay %}<h3 class="inzerat__castka">{{pay}}</h3>{% endif %}<div class="stitky"><span class="label">{{flag}}</span></div><a class="btn">Odpovědět</a><a href="#">Uložit</a><div class="inzerat__rich"><!--[-->{{body}}<!--]--></div><h3>Informace o pozici</h3><dl class="dvojlist">{% for a,b in [('Společnost',company),('Adresa',addr),('Požadované vzdělání',edu),('Požadované jazyky','Čeština (Výborná)'),('Plat',pay),('Benefity',perks),('Typ pracovního poměru',employment_type),('Délka pracovního poměru','Na dobu neurčitou'),('Typ smluvního vztahu','Pracovní smlouva'),('Zadavatel',who)] if b %}<dt>{{a}}:</dt><dd><div>{{b}}</div></dd>{% endfor %}</dl><h3>Kontakt</h3><p>{{company}}<br>Ing. Petra Vondrušková</p><a class="btn">Odpovědět</a><p><a href="#">Poslat e-mailem</a> · <a href="#">Vytisknout</a> · <a href="#">Nahlásit nabídku</a></p></div></div><div class="grid__item e-1-3"><div class="box"><h3>Nechte si posílat podobné nabídky</h3><input placeholder="Váš e-mail"><button>Nastavit upozornění</button></div><h3>Podobné nabídky</h3>{% for a in ['Skladník','Technolog výroby','Mistr směny','Fakturantka'] %}<div class="vypis__el"><a href="/rpd/12{{loop.index}}/">{{a}}</a><div>Morex CZ s.r.o.</div><div>Olomouc</div><span>2{{loop.index}} 000 Kč</span><span>Přidáno včera</span></div>{% endfor %}</div></div></div><footer>{% for c in ['Praha','Brno','Ostrava','Plzeň','Liberec'] %}<a href="/prace/{{c}}/">Práce {{c}}</a>{% endfor %}<p>© 1996–2018 Místa Media s.r.o.</p></footer></div></body></html>
pages:
- title: Seřizovač CNC strojů (m/ž)
  company: Strojírny Podhoran a.s.
  location: Brno – Slatina
  addr: Tuřanka 104, Brno – Slatina
  pay: 30 000 – 38 000 Kč / měsíc
  flag: Odpovězte teď a budete mezi prvními
  edu: Odborné vyučení bez maturity
  perks: Stravenky, Dovolená 5 týdnů, 13. plat
  who: Zaměstnavatel
  employment_type: Práce na plný úvazek
  body: "<p>Vyrábíme přesné díly pro letecký průmysl a rozšiřujeme obrobnu.</p><p><strong>Co Vás čeká:</strong></p><ul><li>seřizování pětiosých center a úpravy programů</li><li>měření prvních kusů a vedení záznamů</li><li>zaučování obsluhy ve dvousměnném provozu</li></ul><p><strong>Co očekáváme:</strong></p><ul><li>vyučení ve strojírenském oboru a dva roky praxe</li><li>čtení výkresové dokumentace</li></ul><p><strong>Nabízíme:</strong></p><ul><li>náborový příspěvek 20 000 Kč</li><li>čistou klimatizovanou halu a závodní jídelnu</li></ul>"
  labels: {location: [Brno – Slatina, Brno, "Tuřanka 104, Brno – Slatina"], salary: [{min: 30000, max: 38000, period: month}], employment_type: [Práce na plný úvazek, plný úvazek]}
- title: Asistent/ka advokátní kanceláře
  company: Personalia Bohemia s.r.o.
  location: Praha 2
  flag: Končí za 3 dny
  edu: Středoškolské s maturitou
  who: Personální agentura
  employment_type: Práce na zkrácený úvazek
  body: '<div><span style="font-size:11pt">Pro našeho klienta, menší advokátní kancelář na Vinohradech, hledáme posilu na šest hodin denně.</span></div><div>&nbsp;</div><div><u>Náplň práce</u><br>- správa datové schránky, pošty a spisů<br>- hlídání lhůt a vedení kalendáře partnerů<br>- uvádění klientů a příprava podkladů pro fakturaci</div><div><u>Požadujeme</u><br>- bezchybnou češtinu, pečlivost a diskrétnost<br>- běžnou práci s MS Office</div><div>Místo je vhodné i pro rodiče po rodičovské dovolené. Nástup od 1. 11. 2018 nebo dohodou.</div>'
  labels: {location: [Praha 2, Praha], salary: [], employment_type: [Práce na zkrácený úvazek, zkrácený úvazek]}
