language: pl
kind: detail
template: |
  {% macro li(s) %}<ul class="l1q8zr4c">{% for x in s.split('|') %}<li class="i7bd02xk"><a class="a1f3mw9p core_n194fg" href="https://www.etatowo.example/{{x|lower|replace(' ','-')}}">{{x}}</a></li>{% endfor %}</ul>{% endmacro %}
  <!DOCTYPE html><html lang="pl"><head><meta charset="utf-8"><title>Oferta pracy {{title}}, {{company}}, {{town}}</title></head><body><div id="__next"><header class="h1m4tq0e"><a href="/" aria-label="Etatowo">Etatowo</a>{{li('Oferty pracy|Profile pracodawców|Porady i narzędzia|Kreator CV|Moje konto|Dla firm|Dodaj ogłoszenie')}}</header><div class="w9ck1d2s"><nav>{{li('Praca|'~town~'|'~kat)}}</nav><div class="c1s0fj7u"><div class="m8yx3vbe"><div class="t1k6po0a"><div class="o4hh2zn1">{% if pay %}<img src="https://logos.etatowo.example/2201.png" alt="{{company}}">{% endif %}<div><h1 class="t1d9ye5q">{{title}}</h1><h2 class="e6sw0b3r">{{company}}<a class="p2v7ka" href="#firma">O firmie</a></h2></div>{% if pay %}<div class="s1n75vtx"><div class="s1e3gq8m">{{pay}}</div><div class="sx0c4hd">brutto / mies.</div></div>{% endif %}</div>
  <ul class="b1u5rc8w">{% for a,b in tiles %}<li class="lw2g61zp"><div class="i1x9ne"><svg width="24" height="24"><path d="M{{loop.index}} 4h16v16H4z"/></svg></div><div class="c1a7tu4y"><div class="tc3h0m2k">{{a}}</div>{% if b %}<div class="d1r8bq5j">{{b}}</div>{% endif %}</div></li>{% endfor %}</ul></div>
  <!--[-->{% for h,items in secs %}<section class="s1yk3f6d"><h2 class="h1w2e8ob">{{h}}</h2>{% if items is string %}<p class="t6laip8">{{items}}</p>{% else %}<ul class="u1c0z9lv">{% for i in items %}<li class="tk4r7mx"><span class="i1x9ne"><svg width="16" height="16"><path d="M2 8l4 4 8-8"/></svg></span>{{i}}</li>{% endfor %}</ul>{% endif %}</section>{% endfor %}<!--]--><div class="a9d1ss"><a href="/aplikuj">Aplikuj szybko</a><button>Zgłoś nadużycie</button></div></div>
  <aside class="r1p6hy2n"><a class="b14qiyz3" href="/aplikuj">Aplikuj szybko</a><button>Zapisz</button><button>Drukuj</button><button>Udostępnij</button><h2>Sprawdź podobne oferty</h2>{% for t,c,l,p in [('Księgowa / Księgowy','Biuro Rachunkowe Saldo-Max','Poznań','7 000–8 500 zł brutto / mies.'),('Specjalista ds. administracji','Wistar Polska S.A.','Luboń',''),('Magazynier','Translogis Sp. z o.o.','Gdynia','32 zł brutto / godz.'),('Asystent działu handlowego','Meblomark','Swarzędz','')] %}<div class="r1t0vv8e"><a href="/praca/x,oferta,10031{{loop.index}}"><h3>{{t}}</h3></a><span>{{p}}</span><p>{{c}}</p><p>{{l}}</p></div>{% endfor %}</aside></div></div>
  <footer><h3>Dla kandydatów</h3>{{li('Pomoc|Festiwal pracy|Pracuj w Etatowo|Kalkulator wynagrodzeń|Zarobki|Wzory CV')}}<h3>Dla firm</h3>{{li('Dodaj ogłoszenie|Konto pracodawcy|Pomoc dla firm|Porady dla firm')}}{{li('Praca Warszawa|Praca Kraków|Praca Łódź|Praca Wrocław|Praca Gdańsk|Praca Szczecin|Praca Lublin|Regulamin|Polityka prywatności|Ustawienia plików cookies')}}<p>© Grupa Etatowo S.A.</p></footer></div></body></html>
pages:
- title: Specjalista / Specjalistka ds. kadr i płac
  company: Warta Opakowania Sp. z o.o.
  town: Poznań
  kat: Human Resources
  pay: 7 500,00–9 200,00 zł
  tiles: [['Bukowska 148, Grunwald, Poznań', wielkopolskie], [ważna jeszcze 19 dni, 'do: 24 maj 2024'], [umowa o pracę, ''], [pełny etat, ''], [specjalista (Mid / Regular), ''], [praca hybrydowa, ''], [rekrutacja zdalna, '']]
  labels: {location: ['Bukowska 148, Grunwald, Poznań', 'Bukowska 148, Grunwald, Poznań, wielkopolskie', Poznań], employment_type: [umowa o pracę, pełny etat, 'umowa o pracę, pełny etat'], salary: [{min: 7500, max: 9200, currency: PLN, period: month}]}
  secs:
  - [Twój zakres obowiązków, [Samodzielne naliczanie wynagrodzeń dla około 300 pracowników produkcji i biura, 'Sporządzanie deklaracji ZUS, PIT, PFRON oraz obsługa PPK', Prowadzenie akt osobowych i przygotowywanie dokumentów związanych z zatrudnieniem, Rozliczanie czasu pracy w systemie zmianowym, Doradzanie kierownikom w bieżących sprawach z zakresu prawa pracy, Przygotowywanie raportów dla zarządu i sprawozdań do GUS]]
  - [Nasze wymagania, [Co najmniej 3 lata doświadczenia na podobnym stanowisku, Praktyczna znajomość przepisów prawa pracy i ubezpieczeń społecznych, Dobra znajomość arkuszy kalkulacyjnych i dowolnego systemu kadrowego, 'Dokładność, dyskrecja i terminowość']]
  - [Mile widziane, [Doświadczenie w zatrudnianiu cudzoziemców, Komunikatywna znajomość języka angielskiego]]
  - [To oferujemy, [Stabilne zatrudnienie w firmie z polskim kapitałem, Elastyczny początek dnia między 7:00 a 9:00, Dwa dni pracy z domu po okresie wdrożenia, Premię roczną i regularne szkolenia ze zmian w przepisach]]
  - [Tak wygląda nasza praca, 'Dział personalny liczy cztery osoby, które wzajemnie się zastępują, więc urlop można spokojnie zaplanować także na początku miesiąca. W tym roku wdrażamy elektroniczne teczki i portal pracowniczy, a Ty będziesz mieć realny wpływ na ich kształt. Rekrutacja składa się z krótkiej rozmowy telefonicznej oraz spotkania z kierowniczką działu, podczas którego poprosimy o rozwiązanie zadania płacowego.']
  - [Benefity, [prywatna opieka medyczna, dofinansowanie zajęć sportowych, ubezpieczenie na życie, parking dla pracowników, paczki świąteczne]]
  - [O nas, 'Od 1994 roku produkujemy opakowania kartonowe dla branży kosmetycznej i farmaceutycznej. Mamy dwa zakłady w Wielkopolsce, a ponad połowa naszych wyrobów trafia na eksport. Cenimy partnerskie relacje i krótką drogę do decyzji.']
- title: Recepcjonista / Recepcjonistka
  company: HOTEL BURSZTYNOWA PRZYSTAŃ sp. j.
  town: Sopot
  kat: Hotelarstwo
  tiles: [[Sopot, pomorskie], [ważna jeszcze miesiąc, 'do: 6 cze 2024'], [umowa zlecenie, ''], [część etatu, ''], [praca stacjonarna, ''], [Praca od zaraz, '']]
  labels: {location: [Sopot, 'Sopot, pomorskie'], employment_type: [umowa zlecenie, część etatu, 'umowa zlecenie, część etatu']}
  secs:
  - [Opis stanowiska, 'Kameralny hotel przy plaży szuka osoby do pracy w weekendy. Będziesz meldować gości, przyjmować rezerwacje, wystawiać faktury i podpowiadać, co warto zobaczyć w Trójmieście.']
  - [Zakres obowiązków, [Obsługa korespondencji i rezerwacji z portali internetowych, Przyjmowanie płatności oraz rozliczanie kasy na koniec zmiany, Współpraca ze służbą pięter i restauracją przy przygotowaniu pokoi, Sprzedaż zabiegów w strefie spa oraz wypożyczanie rowerów, Reagowanie na uwagi gości i przekazywanie ich kierownikowi, Sporządzanie raportu dobowego podczas zmiany nocnej]]
  - [O hotelu, 'Mieścimy się w odrestaurowanej willi z początku ubiegłego wieku, pięć minut spacerem od molo. Mamy 34 pokoje, niewielką restaurację i ogród, w którym latem odbywają się koncerty. Hotel prowadzi od dwudziestu lat ta sama rodzina, a wielu gości wraca do nas co roku, głównie ze Skandynawii i z Niemiec. Doświadczenie nie jest konieczne, ponieważ pierwsze dyżury odbędziesz pod opieką starszej recepcjonistki. Chętnie przyjmiemy studentów turystyki lub filologii. Prosimy o dopisanie w CV zgody na przetwarzanie danych osobowych. Zastrzegamy sobie prawo do kontaktu z wybranymi osobami.']
  - [Wymagania, [Swobodna rozmowa po angielsku, Gotowość do pracy także na zmianach nocnych, Uśmiech i wysoka kultura osobista]]
  - [Oferujemy, [Grafik układany z miesięcznym wyprzedzeniem, Bezpłatny posiłek podczas zmiany, Możliwość pozostania z nami po sezonie]]
