language: pl
kind: detail
template: |
  <!DOCTYPE html><html lang="pl"><head><meta charset="utf-8"><title>{{title}} - Ogłoszenie nr {{ref}} | Praca w urzędach</title>
  <meta name="description" content="Ogłoszenia o naborach na wolne stanowiska pracy w urzędach"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/build/favicon.ico"><link rel="stylesheet" href="/build/screen.css"><link rel="stylesheet" media="print" href="/build/print.css"><script src="/build/app.min.js" defer></script></head><body>
  <ul class="skip"><li><a href="#tresc">Przejdź do treści</a></li><li><a href="#menu">Przejdź do menu</a></li></ul><header class="naglowek"><a href="/" class="naglowek__logo"><img src="/godlo.svg" alt="">Praca w urzędach <span>Biuletyn Informacji Publicznej</span></a><div class="wcag"><button>A</button><button>A+</button><button>Wersja kontrastowa</button></div><nav id="menu"><ul>{% for m in ['Ogłoszenia','Wyniki naborów','Archiwum','Wyższe stanowiska','Praktyki i staże','Jak aplikować','Newsletter','Zaloguj się'] %}<li><a href="/s/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></nav></header>
  <main id="tresc"><div class="container"><div class="okruszki"><a href="/">Strona główna</a> / <a href="/woj">{{region}}</a> / <a href="/woj/m">{{location}}</a> / {{title}}</div><a href="/" class="wroc">Wróć do wyników wyszukiwania</a>
  <article class="ogl"><div class="ogl__top"><div class="ogl__urzad"><h2>{{company}}</h2><p>{{address}}</p></div><p class="ogl__nr">Ogłoszenie nr {{ref}} / {{date_posted}}</p><h1 class="ogl__stanowisko">{{title}}</h1><p class="ogl__ds">Do spraw: {{matter}}</p><ul class="ogl__tagi"><li>#administracja publiczna</li><li>#{{tag}}</li></ul></div>
  <div class="kafle">{% for k,v in [('Liczba stanowisk','1'),('Wymiar etatu',fte),('Status','nabór w toku'),('Miejsce pracy',location~'<br>'~street),('Ważne do',until),('Wynagrodzenie zasadnicze',pay)] if v %}<div class="kafel"><div class="kafel__ikona"></div><div class="kafel__tytul">{{k}}</div><div class="kafel__tresc"><strong>{{v}}</strong></div></div>{% endfor %}</div>
  <div class="ogl__tresc"><!--[-->{% for h,l in sections %}<section class="ogl__sekcja"><h3>{{h}}</h3><div>{% if l is string %}<p>{{l}}</p>{% else %}<ul>{% for x in l %}<li>{{x}}</li>{% endfor %}</ul>{% endif %}</div></section>{% endfor %}<section class="ogl__sekcja"><h3>Aplikuj do: {{until}}</h3><div><p>W formie papierowej w zamkniętej kopercie z dopiskiem „Ogłoszenie nr {{ref}}” na adres urzędu. Decyduje data wpływu oferty. Oferty niekompletne lub otrzymane po terminie nie będą rozpatrywane.</p></div></section><section class="ogl__sekcja"><h3>Przetwarzanie danych osobowych</h3><div><p>Dane osobowe są przetwarzane wyłącznie w celu przeprowadzenia naboru. Przysługuje Ci prawo dostępu do danych, ich sprostowania oraz wniesienia skargi do organu nadzorczego.</p></div></section><!--]--></div>
  <div class="ogl__akcje"><a class="btn btn--czerwony" href="/aplikuj/{{ref}}">Aplikuj online</a><a href="/pdf/{{ref}}">Pobierz PDF</a><a href="#">Drukuj</a><a href="/wzory">Wzory oświadczeń</a></div></article><div class="metryka"><p>Liczba odwiedzin: 412</p><a href="/rejestr">Rejestr zmian</a></div></div></main>
  <div class="poradnik"><h4>Dla kandydatów</h4><ul><li><a href="/poradnik/141/">Kto może pracować w urzędzie</a></li><li><a href="/poradnik/142/">Etapy naboru krok po kroku</a></li><li><a href="/poradnik/143/">Jak przygotować dokumenty</a></li><li><a href="/poradnik/144/">Wynagrodzenia i dodatki</a></li><li><a href="/poradnik/145/">Osoby z niepełnosprawnościami</a></li><li><a href="/poradnik/146/">Najczęstsze pytania</a></li></ul></div>
  <footer><div class="container"><h4>Ogłoszenia według województw</h4><ul>{% for x in ['dolnośląskie','kujawsko-pomorskie','lubelskie','lubuskie','łódzkie','małopolskie','mazowieckie','opolskie','podkarpackie','podlaskie','pomorskie','śląskie','wielkopolskie'] %}<li><a href="/{{x|urlencode}}">{{x}}</a></li>{% endfor %}</ul><a href="/dostepnosc">Deklaracja dostępności</a> <a href="/prywatnosc">Polityka prywatności</a> <a href="/kontakt">Kontakt</a></div></footer>
  <div class="okno-news" role="dialog" style="display:none"><div class="okno-news-inner"><h3>Zapisz się do newslettera</h3><p>Wybierz województwo i obszar, a powiadomimy Cię o nowych ogłoszeniach.</p><div class="okno-news-row"><label for="okno-news0">Adres e-mail</label><input id="okno-news0" name="f0" type="text"></div><div class="okno-news-row"><label for="okno-news1">Województwo</label><input id="okno-news1" name="f1" type="text"></div><div class="okno-news-buttons"><button type="button">Zapisz się</button><button type="button">Zamknij</button></div></div></div><div class="ciastka" role="dialog"><div class="ciastka-inner"><h3>Pliki cookies</h3><p>Serwis używa plików cookies w celach statystycznych. Warunki ich przechowywania możesz określić w ustawieniach przeglądarki.</p><div class="ciastka-buttons"><button type="button">Akceptuję</button></div></div></div></body></html>
pages:
- title: starszy inspektor
  company: Okręgowy Inspektorat Gospodarki Wodnej w Lublinie
  address: 20-410 Lublin, ul. Młyńska 18
  street: ul. Młyńska 18
  location: Lublin
  region: lubelskie
  ref: 131482
  date_posted: "08.12.2023"
  until: 22 grudnia 2023 r.
  matter: zamówień publicznych w Wydziale Administracyjnym
  tag: zamówienia publiczne
  fte: "1"
  pay: od 5200,00 zł do 5850,00 zł brutto
  sections:
  - [Czym będziesz się zajmować, [Przygotowuje i prowadzi postępowania o udzielenie zamówień publicznych, Sporządza roczny plan zamówień oraz sprawozdania z jego realizacji, Opracowuje projekty umów i prowadzi ich rejestr, Uczestniczy w pracach komisji przetargowych]]
  - [Kogo poszukujemy, ["Wykształcenie: wyższe", Doświadczenie zawodowe co najmniej 1 rok w obszarze zamówień publicznych, Znajomość ustawy Prawo zamówień publicznych, Rzetelność i dobra organizacja pracy, Posiadanie obywatelstwa polskiego, Korzystanie z pełni praw publicznych]]
  - [Co oferujemy, [Ruchomy czas pracy, Dodatek za wysługę lat od 5 do 20%, "Dodatkowe wynagrodzenie roczne, tzw. trzynastka", Dofinansowanie do wypoczynku]]
  - [Warunki pracy, "Praca biurowa przy komputerze powyżej 4 godzin dziennie. Stanowisko znajduje się na drugim piętrze, budynek jest wyposażony w windę."]
  - [Twoja aplikacja musi zawierać, [CV i list motywacyjny, Kopie dokumentów potwierdzających wykształcenie i doświadczenie, Oświadczenie o nieskazaniu prawomocnym wyrokiem za umyślne przestępstwo]]
  labels: {location: [Lublin, "Lublin, ul. Młyńska 18", "20-410 Lublin, ul. Młyńska 18"], date_posted: ["08.12.2023", "2023-12-08"], salary: [{min: 5200, max: 5850, currency: PLN}], employment_type: null}
- title: referent
  company: Powiatowy Urząd Nadzoru Drogowego w Kościerzynie
  address: 83-400 Kościerzyna, ul. Jeziorna 4
  street: ul. Jeziorna 4
  location: Kościerzyna
  region: pomorskie
  ref: 131566
  date_posted: "11.12.2023"
  until: 5 stycznia 2024 r.
  matter: obsługi kancelarii i archiwum
  tag: sekretariat
  fte: "0,5"
  sections:
  - [Czym będziesz się zajmować, "Osoba na tym stanowisku przyjmuje, rejestruje i wysyła korespondencję, udziela informacji interesantom, prowadzi archiwum zakładowe oraz zamawia materiały biurowe na potrzeby urzędu."]
  - [Kogo poszukujemy, ["Wykształcenie: średnie", Znajomość instrukcji kancelaryjnej, Umiejętność obsługi komputera i urządzeń biurowych, Komunikatywność i wysoka kultura osobista]]
  - [Dodatkowym atutem będzie, [Ukończony kurs archiwalny pierwszego stopnia, Staż pracy w administracji publicznej]]
  - [Dodatkowe informacje, "Nasz urząd jest pracodawcą równych szans. Osoby spełniające wymagania formalne powiadomimy telefonicznie o terminie rozmowy kwalifikacyjnej. Oferty kandydatów niezatrudnionych zostaną zniszczone po trzech miesiącach od zakończenia naboru."]
  labels: {location: [Kościerzyna, "Kościerzyna, ul. Jeziorna 4", "83-400 Kościerzyna, ul. Jeziorna 4"], date_posted: ["11.12.2023", "2023-12-11"], salary: [], employment_type: null}
