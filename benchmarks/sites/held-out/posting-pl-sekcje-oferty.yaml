language: pl
kind: detail
template: |
  <!DOCTYPE html><html lang="pl"><head><title>Oferta pracy {{title}}, {{company}}, {{town}}</title>{{ld}}</head><body><div id="__next"><header class="h1x9ab"><a href="/">etatuj.pl</a><ul>{% for x in ["Oferty pracy", "Profile pracodawców", "Porady i narzędzia", "Kreator CV", "Moje konto", "Dla firm"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></header><div class="m4kq2z"><ul>{% for x in ["Praca", "Produkcja", "Administracja"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><div class="c8wz1p"><div class="t7rr0d"><h1 class="o1vb3n">{{title}}</h1><h2 class="e2mm8s">{{company}}<a href="#firma">O firmie</a></h2>{% if pay %}<div class="s9pl4y"><div>{{pay}}</div><div>brutto / mies.</div></div>{% endif %}</div><ul class="b3nf7t">{% for v in [location,'ważna jeszcze '~days~' dni',con,employment_type,'specjalista (Mid / Regular)','praca stacjonarna','Praca od zaraz'] %}<li class="l0qq5e"><div><svg></svg></div><div class="w6hd2c"><div class="t1g3wg">{{v}}</div>{% if loop.index==2 %}<div class="d5s">do: 28 lis 2024</div>{% endif %}</div></li>{% endfor %}</ul></div><div class="k2ad9v"><!--[-->{% for h,l in secs %}<section class="c8wz1p"><h2 class="n4ty6u">{{h or 'O stanowisku'}}</h2><div><ul>{% for i in l %}<li class="tk8zm3"><span><svg></svg></span>{{i}}</li>{% endfor %}</ul></div></section>{% endfor %}<!--]-->{% if pay %}<section class="c8wz1p"><h2 class="n4ty6u">Benefity</h2><ul>{% for b in ['dofinansowanie zajęć sportowych','ubezpieczenie na życie','owoce','parking dla pracowników'] %}<li><div>{{b}}</div></li>{% endfor %}</ul></section>{% endif %}</div><div class="g7cl1a"><p>Administratorem danych osobowych jest {{company}}. Dane będą przetwarzane w celu przeprowadzenia rekrutacji. Przysługuje Ci prawo dostępu do danych, ich sprostowania, usunięcia oraz wniesienia skargi do organu nadzorczego.</p></div><aside>{% for x in ["Aplikuj szybko", "Zapisz", "Drukuj", "Udostępnij"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}<h2>Sprawdź podobne oferty</h2>{% for t,c in similar %}<div><a href="/praca/{{loop.index}}"><h3>{{t}}</h3></a><span>6 500–8 000 zł brutto / mies.</span><h4>{{c}}</h4><span>Łódź</span></div>{% endfor %}</aside></div><footer><ul>{% for x in ["Pomoc", "Regulamin", "Polityka prywatności", "Kalkulator wynagrodzeń", "Archiwum ofert"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© Grupa Etatuj S.A.</footer></div></body></html>
pages:
- ref: 498061
  title: Specjalista ds. kadr i płac
  company: Kartonex Sp. z o.o.
  location: Swarzędz, wielkopolskie
  employment_type: pełny etat
  pay: 7 500–9 000 zł
  secs:
  - - ''
    - - Kartonex Sp. z o.o. od ponad dwudziestu lat produkuje opakowania dla branży spożywczej i zatrudnia blisko pięćset osób. W związku z rozwojem firmy szukamy osoby, która dołączy do czteroosobowego działu personalnego.
  - - Twój zakres obowiązków
    - - Naliczanie wynagrodzeń i zasiłków dla około 250 pracowników
      - Prowadzenie akt osobowych i ewidencji czasu pracy
      - Sporządzanie deklaracji do ZUS i urzędu skarbowego
      - Przygotowywanie raportów dla zarządu
  - - Nasze wymagania
    - - Minimum trzy lata doświadczenia na podobnym stanowisku
      - Praktyczna znajomość prawa pracy
      - Dobra znajomość programów Płatnik i Excel
      - Dokładność i dyskrecja
  - - To oferujemy
    - - Stabilne zatrudnienie w firmie o ugruntowanej pozycji
      - Premię kwartalną zależną od wyników zespołu
      - Prywatną opiekę medyczną i kartę sportową
      - Dofinansowanie szkoleń oraz nauki języków
      - Wsparcie opiekuna w pierwszych miesiącach pracy
  - - O nas
    - - Jesteśmy firmą rodzinną, w której decyzje zapadają szybko, a dobre pomysły pracowników trafiają do realizacji. Co roku inwestujemy w park maszynowy i w bezpieczeństwo pracy.
      - Rekrutacja składa się z rozmowy telefonicznej oraz spotkania z przyszłym przełożonym. Każdej zaproszonej osobie przekazujemy informację zwrotną w ciągu dwóch tygodni, niezależnie od wyniku.
  similar:
  - - Księgowa
    - Biuro Saldex
  - - Technolog
    - Polimark S.A.
  - - Specjalista ds. BHP
    - Wartex
  - - Planista produkcji
    - Drewmar
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Specjalista ds. kadr i płac", "datePosted": "2024-10-29", "description": "<p>Kartonex Sp. z o.o. od ponad dwudziestu lat produkuje opakowania dla branży spożywczej i zatrudnia blisko pięćset osób. W związku z rozwojem firmy szukamy osoby, która dołączy do czteroosobowego działu personalnego.</p><p><strong>Twój zakres obowiązków</strong></p><ul><li>Naliczanie wynagrodzeń i zasiłków dla około 250 pracowników</li><li>Prowadzenie akt osobowych i ewidencji czasu pracy</li><li>Sporządzanie deklaracji do ZUS i urzędu skarbowego</li><li>Przygotowywanie raportów dla zarządu</li></ul><p><strong>Nasze wymagania</strong></p><ul><li>Minimum trzy lata doświadczenia na podobnym stanowisku</li><li>Praktyczna znajomość prawa pracy</li><li>Dobra znajomość programów Płatnik i Excel</li><li>Dokładność i dyskrecja</li></ul><p><strong>To oferujemy</strong></p><ul><li>Stabilne zatrudnienie w firmie o ugruntowanej pozycji</li><li>Premię kwartalną zależną od wyników zespołu</li><li>Prywatną opiekę medyczną i kartę sportową</li><li>Dofinansowanie szkoleń oraz nauki języków</li><li>Wsparcie opiekuna w pierwszych miesiącach pracy</li></ul><p><strong>O nas</strong></p><ul><li>Jesteśmy firmą rodzinną, w której decyzje zapadają szybko, a dobre pomysły pracowników trafiają do realizacji. Co roku inwestujemy w park maszynowy i w bezpieczeństwo pracy.</li><li>Rekrutacja składa się z rozmowy telefonicznej oraz spotkania z przyszłym przełożonym. Każdej zaproszonej osobie przekazujemy informację zwrotną w ciągu dwóch tygodni, niezależnie od wyniku.</li></ul>", "hiringOrganization": {"@type": "Organization", "name": "Kartonex Sp. z o.o."}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Swarzędz", "addressCountry": "PL"}}, "employmentType": "pełny etat", "baseSalary": {"@type": "MonetaryAmount", "currency": "PLN", "value": {"@type": "QuantitativeValue", "minValue": 7500, "maxValue": 9000, "unitText": "MONTH"}}}</script>'
  town: Swarzędz
  days: 21
  con: umowa o pracę
  labels:
    title:
    - Specjalista ds. kadr i płac
    company:
    - Kartonex Sp. z o.o.
    location:
    - Swarzędz, wielkopolskie
    - Swarzędz
    date_posted: null
    employment_type:
    - pełny etat
    - umowa o pracę
    salary:
    - min: 7500
      max: 9000
      period: month
- ref: 644507
  title: Inżynier jakości
  company: Hydromet Silesia S.A.
  location: Przemysłowa 14, Gliwice
  employment_type: pełny etat
  secs:
  - - ''
    - - Hydromet Silesia S.A. dostarcza podzespoły największym producentom maszyn w Europie. Uruchamiamy nową linię montażową i poszukujemy osoby, która zadba o jakość wyrobów od pierwszej partii próbnej aż po produkcję seryjną.
  - - Twój zakres obowiązków
    - - Analiza reklamacji i prowadzenie działań korygujących
      - Przeprowadzanie audytów procesu i wyrobu
      - Tworzenie planów kontroli oraz instrukcji
      - Szkolenie operatorów i współpraca z dostawcami
  - - Nasze wymagania
    - - Wykształcenie wyższe techniczne
      - Znajomość normy ISO 9001 oraz metod 8D i FMEA
      - Umiejętność czytania rysunku technicznego
      - Komunikatywny język angielski
  - - To oferujemy
    - - Stabilne zatrudnienie w firmie o ugruntowanej pozycji
      - Premię kwartalną zależną od wyników zespołu
      - Prywatną opiekę medyczną i kartę sportową
      - Dofinansowanie szkoleń oraz nauki języków
      - Wsparcie opiekuna w pierwszych miesiącach pracy
  - - O nas
    - - Jesteśmy firmą rodzinną, w której decyzje zapadają szybko, a dobre pomysły pracowników trafiają do realizacji. Co roku inwestujemy w park maszynowy i w bezpieczeństwo pracy.
      - Rekrutacja składa się z rozmowy telefonicznej oraz spotkania z przyszłym przełożonym. Każdej zaproszonej osobie przekazujemy informację zwrotną w ciągu dwóch tygodni, niezależnie od wyniku.
  similar:
  - - Technolog
    - Polimark S.A.
  - - Specjalista ds. BHP
    - Wartex
  - - Planista produkcji
    - Drewmar
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Inżynier jakości", "datePosted": "2024-10-30", "description": "<p>Hydromet Silesia S.A. dostarcza podzespoły największym producentom maszyn w Europie. Uruchamiamy nową linię montażową i poszukujemy osoby, która zadba o jakość wyrobów od pierwszej partii próbnej aż po produkcję seryjną.</p><p><strong>Twój zakres obowiązków</strong></p><ul><li>Analiza reklamacji i prowadzenie działań korygujących</li><li>Przeprowadzanie audytów procesu i wyrobu</li><li>Tworzenie planów kontroli oraz instrukcji</li><li>Szkolenie operatorów i współpraca z dostawcami</li></ul><p><strong>Nasze wymagania</strong></p><ul><li>Wykształcenie wyższe techniczne</li><li>Znajomość normy ISO 9001 oraz metod 8D i FMEA</li><li>Umiejętność czytania rysunku technicznego</li><li>Komunikatywny język angielski</li></ul><p><strong>To oferujemy</strong></p><ul><li>Stabilne zatrudnienie w firmie o ugruntowanej pozycji</li><li>Premię kwartalną zależną od wyników zespołu</li><li>Prywatną opiekę medyczną i kartę sportową</li><li>Dofinansowanie szkoleń oraz nauki języków</li><li>Wsparcie opiekuna w pierwszych miesiącach pracy</li></ul><p><strong>O nas</strong></p><ul><li>Jesteśmy firmą rodzinną, w której decyzje zapadają szybko, a dobre pomysły pracowników trafiają do realizacji. Co roku inwestujemy w park maszynowy i w bezpieczeństwo pracy.</li><li>Rekrutacja składa się z rozmowy telefonicznej oraz spotkania z przyszłym przełożonym. Każdej zaproszonej osobie przekazujemy informację zwrotną w ciągu dwóch tygodni, niezależnie od wyniku.</li></ul>", "hiringOrganization": {"@type": "Organization", "name": "Hydromet Silesia S.A."}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Gliwice", "addressCountry": "PL"}}, "employmentType": "pełny etat"}</script>'
  town: Gliwice
  days: 9
  con: umowa o pracę, kontrakt B2B
  labels:
    title:
    - Inżynier jakości
    company:
    - Hydromet Silesia S.A.
    location:
    - Przemysłowa 14, Gliwice
    - Gliwice
    date_posted: null
    employment_type:
    - pełny etat
    - umowa o pracę, kontrakt B2B
    salary: []
