language: pl
kind: detail
template: |
  <!DOCTYPE html><html lang="pl"><head><meta charset="utf-8"><title>Oferta pracy {{title}}, {{company}}, {{town}}</title><script type="application/ld+json">{"@context":"http://schema.org/","@type":"JobPosting","title":{{title|tojson}},"hiringOrganization":{{company|tojson}},"datePosted":"{{date_posted}}T07:30:00Z","employmentType":"{{employment_type}}","jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{town}}","addressCountry":"Polska"}},"responsibilities":{{parts[0][1]|join(', ')|tojson}}}</script></head><body><div id="__next"><header class="h1k0vx"><a href="/">etatuj.pl</a>{% for m in ['Oferty pracy','Profile pracodawców','Porady i narzędzia','Kreator CV','Moje konto','Dla firm'] %}<a href="/x{{loop.index}}">{{m}}</a>{% endfor %}</header><div class="m9qz1c"><ul class="b77ra"><li><a href="/praca">Praca</a></li><li><a href="/praca/m">{{town}}</a></li><li>{{title}}</li></ul><div class="c1s2xw"><div class="p4o8ne"><div class="t0vv3d"><h1 class="o1fj3a">{{title}}</h1><h2 class="e8wq2z">{{company}}<a href="#firma" class="a3n">O firmie</a></h2>{% if pay %}<div class="s1n75v"><div class="s1e0ab">{{pay}}</div><div class="sxq7p">brutto / mies.</div></div>{% endif %}</div><ul class="l6m1kd">{% for a,b in [(addr,region),('ważna jeszcze 19 dni','(do 28 kwi)'),(contract,''),(employment_type,''),(level,''),(mode,'')] %}<li class="i2c9yh"><div class="v1x"><svg></svg></div><div class="t1g"><div class="tch4">{{a}}</div>{% if b %}<div class="t9s">{{b}}</div>{% endif %}</div></li>{% endfor %}</ul></div><div class="d5r0wq"><!--[-->{% for h,l in parts %}<section class="s8k2pe"><h2 class="n4t">{{h}}</h2><ul>{% for x in l %}<li class="tk3b"><span><svg></svg></span>{{x}}</li>{% endfor %}</ul></section>{% endfor %}<!--]--></div>{% if perks %}<section class="s8k2pe"><h2>Benefity</h2><ul>{% for x in perks %}<li><div>{{x}}</div></li>{% endfor %}</ul></section>{% endif %}<div class="r0d0"><button>Klikając w przycisk „Aplikuj” potwierdzasz, że…</button><p>Administratorem danych osobowych jest {{company}}. Dane będą przetwarzane w celu przeprowadzenia rekrutacji. Masz prawo dostępu do danych, ich sprostowania, usunięcia oraz wniesienia skargi do organu nadzorczego. Podanie danych jest dobrowolne.</p></div></div><aside><a href="/aplikuj">Aplikuj szybko</a><button>Zapisz</button><button>Drukuj</button><h2>Sprawdź podobne oferty</h2>{% for a in ['Planista produkcji','Spedytor','Księgowa','Doradca klienta'] %}<div><a href="/praca/x,oferta,10{{loop.index}}"><h3>{{a}}</h3></a><span>6 000–7 500 zł brutto / mies.</span><h4>Polmarex S.A.</h4><p>Łódź</p></div>{% endfor %}</aside></div><footer>© Grupa Etatuj S.A. <a href="/r">Regulamin</a><a href="/p">Polityka prywatności</a></footer></div></body></html>
pages:
- title: Specjalista ds. zakupów
  company: Wektra Opakowania Sp. z o.o.
  town: Poznań
  addr: Bałtycka 41, Poznań
  region: wielkopolskie
  pay: 7&nbsp;500–9&nbsp;000&nbsp;zł
  contract: umowa o pracę
  employment_type: pełny etat
  level: specjalista (Mid / Regular)
  mode: praca hybrydowa
  date_posted: "2024-03-29"
  perks: [prywatna opieka medyczna, ubezpieczenie na życie, owoce]
  parts: [[Twój zakres obowiązków, [Zamawianie surowców zgodnie z planem produkcji, Negocjowanie cen i warunków dostaw, Prowadzenie reklamacji oraz okresowa ocena dostawców]], [Nasze wymagania, [Minimum dwa lata doświadczenia w firmie produkcyjnej, Język angielski pozwalający na swobodne negocjacje, Dobra znajomość Excela i systemu klasy ERP]], [To oferujemy, [Stabilne zatrudnienie i premię kwartalną, Elastyczny początek dnia między 7 a 9]]]
  labels: {location: [Poznań, "Bałtycka 41, Poznań", "Poznań, wielkopolskie"], salary: [{min: 7500, max: 9000, period: month}], employment_type: [pełny etat, umowa o pracę, "umowa o pracę, pełny etat"]}
- title: Recepcjonista / Recepcjonistka
  company: HOTEL BURSZTYNOWA PRZYSTAŃ
  town: Sopot
  addr: Sopot
  region: pomorskie
  contract: umowa zlecenie
  employment_type: część etatu
  level: asystent
  mode: praca stacjonarna
  date_posted: "2024-04-02"
  parts: [[Twój zakres obowiązków, [Meldowanie gości i rozliczanie pobytów, Przyjmowanie rezerwacji telefonicznych i mailowych, Udzielanie informacji o atrakcjach Trójmiasta]], [Nasze wymagania, [Komunikatywny angielski i wysoka kultura osobista, Gotowość do pracy w weekendy oraz na zmiany nocne]], [Mile widziane, [Znajomość języka niemieckiego lub szwedzkiego]], [To oferujemy, [Grafik dopasowany do zajęć na uczelni, Posiłek pracowniczy i wstęp do strefy basenowej]]]
  labels: {location: [Sopot, "Sopot, pomorskie"], salary: [], employment_type: [część etatu, umowa zlecenie, "umowa zlecenie, część etatu"]}
