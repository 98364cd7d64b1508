language: pl
kind: detail
template: |
  <!DOCTYPE html><html lang="pl"><head><meta charset="utf-8"><title>Oferta pracy {{ title }}, {{ company }}, {{ town }} – Etatownia</title></head><body><div id="__nuxt">
  <header class="h1q8zt0c"><a href="/" data-test="link-logo">Etatownia</a><a href="/praca">Oferty pracy</a><a href="/pracodawcy">Profile pracodawców</a><a href="/kalkulator">Kalkulator wynagrodzeń</a><a href="/cv">Kreator CV</a><button>Moje konto</button><a href="/dla-firm">Dodaj ogłoszenie</a></header>
  <div class="b7mk2w1"><a href="/praca">Praca</a> › <a href="/praca/w">{{ woj }}</a> › <a href="/praca/m">{{ town }}</a></div>
  <div class="w1c0x9ps"><div class="m5r2hd8"><div class="c9v1ka3" data-test="block-top"><img src="/logo/5521.png" alt=""><h1 class="t1n4yb6" data-test="text-heading">{{ title }}</h1><h2 class="e8s3lq0" data-test="text-subheading">{{ company }}<a href="#o-firmie" class="a2x7f">O firmie</a></h2>
  {% if od %}<div class="s1p6ud4"><div class="s0a9e"><span>{{ od }}–</span><span>{{ do }}&nbsp;zł</span></div><div class="s3k1v">brutto / mies.</div></div>{% endif %}
  <ul class="l4g8nz2">{% for a, b in tiles %}<li class="i6w0jr5" data-test="tile"><div class="k2d"><svg width="24" height="24"><use href="/s.svg#i{{ loop.index }}"/></svg></div><div><div class="t7c3m" data-test="tile-main">{{ a }}</div>{% if b %}<div class="t9e1x" data-test="tile-note">{{ b }}</div>{% endif %}</div></li>{% endfor %}</ul></div>
  <!--[-->{% for h, items in sekcje %}<section class="c9v1ka3" data-test="block-text"><h2 class="h3b5o">{{ h }}</h2>{% if items is string %}<p class="p0y4s">{{ items }}</p>{% else %}<ul>{% for i in items %}<li class="p0y4s"><svg width="16" height="16"><use href="/s.svg#ok"/></svg>{{ i }}</li>{% endfor %}</ul>{% endif %}</section>{% endfor %}<!--]-->
  <div class="c9v1ka3"><a class="b1t8n" href="/aplikuj/1003318">Aplikuj szybko</a><button>Zapisz</button><button>Drukuj</button><button>Udostępnij</button><a href="/zglos">Zgłoś naruszenie</a></div></div>
  <div class="r2f7qe9"><h2 class="h3b5o">Sprawdź podobne oferty</h2>{% for a, b, c, d in [('Operator wózka widłowego','Polmaris Logistyka Sp. z o.o.','Stryków','5 100–5 900 zł brutto / mies.'),('Kasjer - sprzedawca','Delikatesy Jarzębina','Mielec','28,10 zł brutto / godz.'),('Referent ds. kadr','Zakłady Drzewne Sękpol S.A.','Dębica','')] %}<div class="o5u1c" data-test="tile-offer"><h3><a href="/oferta/100329{{ loop.index }}">{{ a }}</a></h3><span>{{ d }}</span><h4>{{ b }}</h4><h5>{{ c }}</h5><p>Opublikowana: {{ 3 + loop.index }} września 2024</p></div>{% endfor %}<div class="c9v1ka3"><b>Ile to będzie na rękę?</b><a href="/kalkulator">Policz w kalkulatorze</a></div></div></div>
  <div class="ck0p2" role="dialog"><h3>Dbamy o Twoją prywatność</h3><p>Używamy plików cookies, aby serwis działał poprawnie oraz aby dopasować oferty i reklamy do Twoich zainteresowań.</p><button>Akceptuj wszystkie</button><button>Dostosuj</button></div>
  <footer class="f8j3a"><a href="/praca/warszawa">Praca Warszawa</a> <a href="/praca/krakow">Praca Kraków</a> <a href="/praca/zdalna">Praca zdalna</a> <a href="/regulamin">Regulamin</a><p>© Etatownia S.A., ul. Przędzalniana 8, Łódź</p></footer></div></body></html>
pages:
- title: Magazynier z uprawnieniami UDT (k/m)
  company: Okna Wisłoka Sp. z o.o.
  town: Ropczyce
  woj: podkarpackie
  od: 5 200
  do: 6 400
  tiles: [[Ropczyce, podkarpackie], [ważna jeszcze 24 dni, do 9 października], [umowa o pracę, ""], [pełny etat, ""], [pracownik fizyczny, ""], [praca stacjonarna, ""], ["Opublikowana: 9 września 2024", ""]]
  sekcje:
  - [Twój zakres obowiązków, [Rozładunek profili i szyb oraz załadunek gotowej stolarki, Kompletowanie zamówień przy użyciu skanera, Wydawanie okuć na produkcję zgodnie ze zleceniem, Udział w kwartalnych inwentaryzacjach]]
  - [Nasze wymagania, [Aktualne uprawnienia na wózki jezdniowe, Minimum rok doświadczenia w magazynie, Gotowość do pracy na dwie zmiany, Dokładność i dbałość o powierzony sprzęt]]
  - [To oferujemy, [Stabilne zatrudnienie bez pośrednictwa agencji, Premię frekwencyjną 400 zł, Dofinansowanie dojazdów i obiadów, Prywatną opiekę medyczną oraz ubezpieczenie grupowe, Paczki świąteczne dla dzieci]]
  labels:
    location: [Ropczyce, "Ropczyce, podkarpackie"]
    date_posted: [9 września 2024, "Opublikowana: 9 września 2024", "2024-09-09"]
    salary: [{min: 5200, max: 6400, currency: PLN, period: month}]
    employment_type: [umowa o pracę, pełny etat, "umowa o pracę, pełny etat"]
- title: Piekarz – piecowy
  company: Piekarnia u Gajdów
  town: Sucha Beskidzka
  woj: małopolskie
  tiles: [["Młyńska 14, Sucha Beskidzka", małopolskie], [ważna jeszcze 6 dni, do 21 września], [umowa zlecenie, ""], [część etatu, ""], [Praca od zaraz, ""]]
  sekcje:
  - [O stanowisku, "Od trzech pokoleń pieczemy chleb na własnym zakwasie. W związku z otwarciem kolejnego sklepu szukamy osoby do obsługi pieca wsadowego i obrotowego. Będziesz pilnować rozrostu, nacinać i wypiekać pieczywo, a nad ranem pomagać w przygotowaniu towaru dla kierowców. Pracujemy w godzinach 21:00–4:00, trzy noce w tygodniu, soboty są wolne."]
  - [Kogo szukamy, "Najchętniej czeladnika lub osoby po szkole branżowej, ale chętnych przyuczymy. Potrzebne jest orzeczenie do celów sanitarno-epidemiologicznych. Zapewniamy odzież roboczą, wypłatę zawsze na czas i świeży bochenek po każdej zmianie. Stawkę ustalimy podczas rozmowy."]
  labels:
    location: [Sucha Beskidzka, "Młyńska 14, Sucha Beskidzka", "Młyńska 14, Sucha Beskidzka, małopolskie"]
    salary: []
    employment_type: [umowa zlecenie, część etatu, "umowa zlecenie, część etatu"]
