language: pl
kind: detail
template: |
  <!DOCTYPE html><html lang="pl"><head><meta charset="utf-8"><title>Praca {{title}} {{town}} - {{company}} | Etatownia</title><script type="application/ld+json">{{ {'@context':'https://schema.org','@type':'JobPosting','title':title,'description':body,'datePosted':iso,'validThrough':'2025-06-12','employmentType':'FULL_TIME','hiringOrganization':{'@type':'Organization','name':company},'jobLocation':{'@type':'Place','address':{'addressLocality':town,'addressCountry':'PL'} } }|tojson }}</script></head><body><header class="app-top"><a href="/">Etatownia</a>{% for m in 'Oferty pracy|Pracodawcy|Kreator CV|Porady|Kalkulator wynagrodzeń|Zaloguj się|Dodaj ogłoszenie'.split('|') %}<a class="app-top__link" href="/s-{{loop.index}}.html">{{m}}</a>{% endfor %}</header><div class="app-path"><a href="/">Praca</a> › <a href="/m.html">{{town}}</a> › {{title}}</div><main class="ad-view"><div class="ad-view__main"><div class="ad-view__head"><h1 class="ad-view__title">{{title}}</h1><div class="ad-view__owner"><a href="/firma,412.html">{{company}}</a><a class="ad-view__profile" href="/firma,412.html">Profil firmy</a></div></div><div class="ad-view__facts">{% for i,v in [('pin',location),('coins',salary),('level',level),('doc',umowa),('clock','pełny etat'),('home','praca stacjonarna'),('cal','ważna jeszcze 24 dni')] if v %}<div class="ad-view__fact"><i class="ico ico--{{i}}"></i><span>{{v}}</span></div>{% endfor %}</div><div class="ad-view__content"><!--[-->{{body}}<!--]--></div><p class="ad-view__rodo">Administratorem danych osobowych jest pracodawca. Dane będą przetwarzane w celu przeprowadzenia rekrutacji.</p><div class="ad-view__foot">Opublikowano: {{date_posted}} · <a href="/zglos">Zgłoś nadużycie</a></div></div><aside><button>Aplikuj</button><button>Zapisz</button><button>Drukuj</button><h2>Podobne oferty</h2><ul>{% for t,c,s in [('Magazynier / Magazynierka','Logwar Polska','5 200 zł brutto/mies.'),('Technolog','Zakłady Drewmir S.A.',''),('Kontroler jakości','Plastoria Sp. z o.o.','32 - 35 zł brutto/godz.')] %}<li class="tile"><a class="tile__title" href="/o_{{loop.index}}.html">{{t}}</a><div class="tile__firm">{{c}}</div><div>{{town}}</div><div class="tile__pay">{{s}}</div></li>{% endfor %}</ul></aside></main><footer>{% for m in 'Warszawa Kraków Łódź Wrocław Poznań Gdańsk Szczecin Lublin'.split() %}<a href="/m-{{loop.index}}.html">Praca {{m}}</a> {% endfor %}© 2025 Etatownia sp. z o.o.</footer></body></html>
pages:
- title: Specjalista / Specjalistka ds. zakupów
  company: Metalwira Sp. z o.o.
  town: Bydgoszcz
  location: Bydgoszcz, kujawsko-pomorskie
  salary: 7 000 - 8 500 zł brutto/mies.
  level: specjalista (mid)
  umowa: umowa o pracę
  date_posted: 13.05.2025
  iso: '2025-05-13'
  labels: {location: ['Bydgoszcz, kujawsko-pomorskie', Bydgoszcz], date_posted: [13.05.2025, '2025-05-13'], employment_type: [umowa o pracę, pełny etat, FULL_TIME], salary: [{min: 7000, max: 8500, currency: PLN, period: month}]}
  body: <p>Od 30 lat produkujemy konstrukcje stalowe dla klientów z całej Europy. W związku z rozbudową zakładu powiększamy dział zaopatrzenia.</p><h3>Zakres obowiązków</h3><ul><li>składanie zamówień na materiały produkcyjne i nadzór nad terminami dostaw</li><li>negocjowanie cen i warunków umów</li><li>pozyskiwanie i ocena dostawców krajowych oraz zagranicznych</li><li>prowadzenie reklamacji i kontrola stanów magazynowych</li></ul><h3>Wymagania</h3><ul><li>minimum 2 lata doświadczenia w firmie produkcyjnej</li><li>język angielski na poziomie B2</li><li>umiejętność czytania rysunku technicznego</li><li>samodzielność i dobra organizacja pracy</li></ul><h3>Mile widziane</h3><ul><li>znajomość rynku wyrobów hutniczych i usług cynkowania</li><li>doświadczenie w pracy z systemem klasy ERP</li><li>komunikatywna znajomość języka niemieckiego</li><li>prawo jazdy kat. B i gotowość do okazjonalnych wyjazdów do dostawców</li></ul><h3>Etapy rekrutacji</h3><p>Po analizie zgłoszeń zaprosimy Cię na krótką rozmowę telefoniczną, a następnie na spotkanie z kierownikiem działu połączone ze zwiedzaniem zakładu. Decyzję przekażemy w ciągu tygodnia od spotkania.</p><h3>Oferujemy</h3><ul><li>stabilne zatrudnienie i premię kwartalną</li><li>prywatną opiekę medyczną oraz kartę sportową</li><li>elastyczne godziny rozpoczęcia pracy</li><li>dofinansowanie kursów językowych</li></ul><p>Skontaktujemy się z wybranymi osobami.</p>
- title: Kierowca kat. C - dystrybucja
  company: Hurtownia Jarzębna
  town: Radom
  location: Radom
  level: pracownik fizyczny
  umowa: umowa zlecenie
  date_posted: 16.05.2025
  iso: '2025-05-16'
  labels: {date_posted: [16.05.2025, '2025-05-16'], employment_type: [umowa zlecenie, pełny etat, FULL_TIME]}
  body: <b>Twoje zadania:</b><br>• dostarczanie artykułów spożywczych do sklepów w promieniu 100 km<br>• rozładunek przy użyciu windy i wózka paletowego<br>• dbanie o powierzony pojazd i dokumenty<br><br><b>Oczekujemy:</b><br>• prawa jazdy kat. C, kwalifikacji zawodowej i karty kierowcy<br>• punktualności i kultury osobistej<br><br><b>Zapewniamy:</b><br>• codzienne powroty do domu i wolne niedziele<br>• nową flotę oraz odzież roboczą<br>• wynagrodzenie zawsze na czas
