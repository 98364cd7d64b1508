language: pl
kind: none
template: |
  <!DOCTYPE html><html lang="pl"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Praca według stanowisk – Etatownia</title><link rel="icon" href="/favicon.ico"><link rel="canonical" href="https://etatownia.example/kategorie-pracy"><link rel="stylesheet" href="https://etatownia.example/assets/main.css"></head>
  <body><a class="skip" href="#content">Przejdź do treści</a><header class="site-header"><a href="/" class="logo"><img src="/assets/logo.svg" alt="" width="40" height="40">Etatownia</a><nav><ul><li class="nav-item"><a href="/oferty-pracy">Oferty pracy</a></li><li class="nav-item"><a href="/pracodawcy">Pracodawcy</a></li><li class="nav-item"><a href="/zarobki">Zarobki</a></li><li class="nav-item"><a href="/porady">Porady</a></li><li class="nav-item"><a href="/dodaj-ogoszenie">Dodaj ogłoszenie</a></li></ul></nav><form action="/search" role="search"><input type="search" name="q" aria-label="Szukaj"><button type="submit">Szukaj</button></form></header>
  <main id="content"><h1>Praca według stanowisk</h1><p>Wybierz zawód, aby przejść do wyszukiwarki. Podane kwoty to mediany z ostatnich dwunastu miesięcy dla pełnego etatu.</p><div class="job-grid"><div class="job-tile"><a href="/praca/kierowca">Kierowca C+E</a> <span class="count">1 240 ofert</span><p>Mediana: 8 900 zł brutto / mies.</p></div>
  <div class="job-tile"><a href="/praca/ksiegowa">Księgowa</a> <span class="count">865 ofert</span><p>Mediana: 8 200 zł brutto / mies.</p></div>
  <div class="job-tile"><a href="/praca/magazynier">Magazynier</a> <span class="count">2 310 ofert</span><p>Mediana: 5 700 zł brutto / mies.</p></div>
  <div class="job-tile"><a href="/praca/programista">Programista</a> <span class="count">1 118 ofert</span><p>Mediana: 15 400 zł brutto / mies.</p></div>
  <div class="job-tile"><a href="/praca/spawacz">Spawacz</a> <span class="count">537 ofert</span><p>Mediana: 7 600 zł brutto / mies.</p></div>
  <div class="job-tile"><a href="/praca/sprzedawca">Sprzedawca</a> <span class="count">3 015 ofert</span><p>Mediana: 5 200 zł brutto / mies.</p></div>
  <div class="job-tile"><a href="/praca/pielegniarka">Pielęgniarka</a> <span class="count">426 ofert</span><p>Mediana: 9 100 zł brutto / mies.</p></div></div></main>
  <aside><h2>Praca w miastach</h2><p>Sprawdź, kto rekrutuje w Twojej okolicy.</p><ul><li><a href="/warszawa">Warszawa</a></li><li><a href="/krakow">Kraków</a></li><li><a href="/gdansk">Gdańsk</a></li></ul></aside>
  <footer class="site-footer"><ul><li><a href="/prywatnosc">Prywatność</a></li><li><a href="/regulamin">Regulamin</a></li><li><a href="/dostepnosc">Dostępność</a></li><li><a href="/kontakt">Kontakt</a></li></ul><p>© 2027 Etatownia. Wszelkie prawa zastrzeżone.</p></footer>
  <div class="cookie-bar"><p>Używamy plików cookie, aby zapamiętać ustawienia i liczyć odwiedziny.</p><button type="button">Akceptuję</button></div><script src="/assets/site.js" defer></script></body></html>
pages: [{}]
