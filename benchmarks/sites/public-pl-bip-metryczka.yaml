language: pl
kind: detail
template: |
  <!DOCTYPE html><html lang="pl"><head><meta charset="utf-8"><title>Nabór na wolne stanowiska - Biuletyn Informacji Publicznej - Urząd Gminy Lipowa Wólka</title></head>
  <body><div id="wcag"><a href="#tresc">Przejdź do treści</a> <a href="?k=1">Wysoki kontrast</a> <a href="?f=1">A</a> <a href="?f=2">A+</a> <a href="?f=3">A++</a></div>
  <div id="naglowek"><img src="/img/bip.png" alt="BIP"><h1>Biuletyn Informacji Publicznej<br><small>Urząd Gminy Lipowa Wólka</small></h1><form action="/szukaj"><input name="q" placeholder="Szukaj w BIP"><button>Szukaj</button></form></div>
  <div class="container"><div class="lewa">{% for a, b in [("Menu podmiotowe",["Dane podstawowe","Wójt Gminy","Rada Gminy","Sołectwa","Jednostki organizacyjne","Oświadczenia majątkowe"]),("Menu przedmiotowe",["Uchwały","Zarządzenia","Budżet","Podatki i opłaty","Zamówienia publiczne","Nabór na wolne stanowiska","Ochrona środowiska","Wybory","Petycje"])] %}<h2>{{ a }}</h2><ul>{% for c in b %}<li><a href="/index.php?id={{ c|length }}{{ loop.index }}">{{ c }}</a></li>{% endfor %}</ul>{% endfor %}</div>
  <div class="prawa" id="tresc"><div class="sciezka"><a href="/">Strona główna</a> / <a href="/nabor">Nabór na wolne stanowiska</a> / 2021</div><h2>Ogłoszenie o naborze nr 3/2021</h2>
  <div class="tekst"><!--[--><p class="MsoNormal" align="right">Znak: OR.2110.3.2021</p><p class="MsoNormal" align="center"><span style="font-size:12.0pt;font-family:'Times New Roman'">Wójt Gminy Lipowa Wólka<br>ogłasza nabór na wolne stanowisko urzędnicze</span></p><p class="MsoNormal" align="center"><b><span style="font-size:14.0pt">{{ title }}</span></b></p>
  <p class="MsoNormal"><b>Miejsce pracy:</b> {{ location }}</p><p class="MsoNormal"><b>Wymiar czasu pracy:</b> {{ employment_type }}</p><p class="MsoNormal"><b>Wynagrodzenie:</b> od 3 400 zł do 4 100 zł brutto miesięcznie</p>
  {% for h, items in sections %}<p class="MsoNormal"><b>{{ loop.index }}. {{ h }}:</b></p>{% for i in items %}<p class="MsoListParagraphCxSpMiddle" style="text-indent:-18.0pt"><span>{{ "abcdef"[loop.index0] }})<span style="font:7.0pt 'Times New Roman'">&nbsp;&nbsp;&nbsp; </span></span>{{ i }}</p>{% endfor %}{% endfor %}
  <p class="MsoNormal">Dokumenty należy składać w zamkniętej kopercie w sekretariacie (pokój nr 8) w terminie <b>do dnia 22 marca 2021 r. do godz. 15.00</b>. Oferty, które wpłyną po terminie, nie będą rozpatrywane. Wskaźnik zatrudnienia osób niepełnosprawnych w lutym był niższy niż 6%.</p><p class="MsoNormal" align="right">Wójt Gminy<br>/-/ Zenon Kołodziejak</p><!--]--></div>
  <h3>Załączniki</h3><ul class="pliki"><li><a href="/pliki/771.doc">Kwestionariusz osobowy</a> (DOC, 38 kB) pobrań: 64</li><li><a href="/pliki/772.pdf">Klauzula RODO</a> (PDF, 190 kB) pobrań: 21</li></ul>
  <table class="metryczka"><caption>Metryczka</caption><tr><th>Podmiot udostępniający:</th><td>Urząd Gminy Lipowa Wólka</td></tr><tr><th>Wytworzył:</th><td>Zenon Kołodziejak</td></tr><tr><th>Data wytworzenia:</th><td>05.03.2021</td></tr><tr><th>Opublikował:</th><td>Iwona Sarnecka</td></tr><tr><th>Data publikacji:</th><td>08.03.2021 10:42</td></tr><tr><th>Ostatnia aktualizacja:</th><td>11.03.2021 08:15</td></tr><tr><th>Liczba wyświetleń:</th><td>913</td></tr></table><a href="/rejestr?id=2214">Rejestr zmian</a></div></div>
  <div id="stopka">Urząd Gminy Lipowa Wólka, ul. Szkolna 4, 21-999 Lipowa Wólka | <a href="/redakcja">Redakcja BIP</a> | <a href="/deklaracja">Deklaracja dostępności</a></div></body></html>
pages:
- title: Podinspektor ds. gospodarki odpadami komunalnymi
  location: ul. Szkolna 4, Lipowa Wólka
  employment_type: pełny etat
  sections:
  - [Wymagania niezbędne, [obywatelstwo polskie i pełna zdolność do czynności prawnych, wykształcenie wyższe lub średnie i trzyletni staż pracy, niekaralność za umyślne przestępstwo]]
  - [Zakres wykonywanych zadań, [przyjmowanie i weryfikacja deklaracji właścicieli nieruchomości, nadzór nad firmą odbierającą odpady oraz nad PSZOK, sporządzanie sprawozdań rocznych, prowadzenie ewidencji zbiorników bezodpływowych]]
  - [Wymagane dokumenty, [list motywacyjny i życiorys, kopie dyplomów i świadectw pracy]]
  labels:
    company: [Urząd Gminy Lipowa Wólka, Gmina Lipowa Wólka]
    location: ["ul. Szkolna 4, Lipowa Wólka", Lipowa Wólka]
    date_posted: ["08.03.2021", "08.03.2021 10:42", "2021-03-08"]
    salary: [{min: 3400, max: 4100, currency: PLN, period: month}]
