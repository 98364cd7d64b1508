language: cs
kind: none
template: |
  <!DOCTYPE html><html lang="cs"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Pracovní místo ve sdílené kanceláři · Prostorník</title><link rel="icon" href="/favicon.ico"><link rel="canonical" href="https://prostornik.example/pronajem-kancelare"><link rel="stylesheet" href="https://prostornik.example/assets/main.css"></head>
  <body><a class="skip" href="#content">Přejít na obsah</a><div id="wrapper"><div id="top"><a href="/" class="brand"><img src="/assets/logo.svg" alt="" width="40" height="40">Prostorník</a><form action="/search" role="search"><input type="search" name="q" aria-label="Hledat"><button type="submit">Hledat</button></form><ul id="menu"><li><a href="/kancelare">Kanceláře</a></li><li><a href="/sklady">Sklady</a></li><li><a href="/obchodni-prostory">Obchodní prostory</a></li><li><a href="/vlozit-inzerat">Vložit inzerát</a></li><li><a href="/prihlasit">Přihlásit</a></li></ul></div>
  <div id="columns"><div id="left"><div class="box"><h4>Pronajímatel</h4><p>Dvůr Lipovka s.r.o. provozuje tři budovy v Brně.</p><a href="/domluvit-prohlidku">Domluvit prohlídku</a><br><a href="/profil-pronajimatele">Profil pronajímatele</a><br></div></div>
  <div id="content"><h1>Pracovní místo ve sdílené kanceláři</h1><table><tr><th>Lokalita</th><td>Brno, Židenice</td></tr>
  <tr><th>Nájemné</th><td>4 500–6 200 Kč měsíčně</td></tr>
  <tr><th>Smlouva</th><td>Na dobu neurčitou</td></tr>
  <tr><th>Volné od</th><td>Ihned</td></tr>
  <tr><th>Vloženo</th><td>28. 12. 2026</td></tr></table><div class="popis"><p>Hledáme nového nájemce ke stolu u okna v klidné kanceláři pro osm lidí. Hodí se pro programátora, účetní nebo grafika na volné noze.</p><h2>Nabízíme</h2><ul><li>Přístup 24 hodin denně</li><li>Rychlý internet a tiskárnu</li><li>Zasedací místnost na deset hodin měsíčně</li><li>Kávu, sprchu a kolárnu</li></ul><h2>Požadujeme</h2><ul><li>Kauci ve výši jednoho nájmu</li><li>Ohleduplnost při telefonování</li></ul></div><a class="btn" href="/odpoved/4418">Odpovědět na inzerát</a></div></div>
  <div id="bottom"><a href="/ochrana-udaju">Ochrana údajů</a> | <a href="/podminky">Podmínky</a> | <a href="/pristupnost">Přístupnost</a> | <a href="/kontakt">Kontakt</a> | <span>© 2027 Prostorník. Všechna práva vyhrazena.</span></div></div>
  <div class="consent"><p>Používáme cookies k uložení nastavení a měření návštěvnosti.</p><button type="button">Souhlasím</button></div><script src="/assets/site.js" defer></script></body></html>
pages: [{}]
