language: cs
kind: listing
template: |
  <!DOCTYPE html><html lang="cs"><head><meta charset="utf-8"><title>Nabídka práce Olomoucký kraj, volná místa | Místečko</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/res/css/{{a}}.css?v=22">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/res/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '5487']); _stats.push(['pageview']);</script></head><body><div id="hlavicka"><a href="/" id="logo">Místečko</a><ul>{% for m in 'Nabídky práce|Brigády|Vložit životopis|Práce e-mailem|Poradna|Pro firmy|Přihlásit'.split('|') %}<li><a href="/sekce-{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div><div id="obsah"><div id="levy"><h3>Okresy</h3><ul>{% for m in 'Jeseník Olomouc Prostějov Přerov Šumperk'.split() %}<li><a href="/okres/{{loop.index}}/">Práce {{m}}</a> ({{loop.index*84}})</li>{% endfor %}</ul><h3>Obory</h3><ul>{% for m in 'Administrativa Doprava Gastronomie Obchod Stavebnictví Strojírenství Zdravotnictví'.split() %}<li><a href="/obor/{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div><div id="stred"><h1>Práce Olomoucký kraj</h1><p>Nalezeno <b>1 260</b> nabídek, strana {{page}}</p>{% for r in rows %}<div class="nabidka {{loop.cycle('licha','suda')}}"><span class="datum">{{r.date_posted}}</span><h2><a href="{{r.url}}">{{r.title}}</a></h2>{% if r.salary %}<span class="plat">{{r.salary}}</span>{% endif %}<p class="popis">{{r.text}}…</p><p class="udaje">Firma: <strong>{{r.company}}</strong>, Lokalita: <strong>{{r.location}}</strong>, Úvazek: <strong>{{r.employment_type}}</strong></p><a class="ulozit" href="/ulozit/{{loop.index}}">Uložit nabídku</a></div>{% endfor %}<div class="strankovani">{% for i in range(1,8) %}<a href="?strana={{i}}">{{i}}</a> {% endfor %}<a href="?strana={{page+1}}">další »</a></div></div></div><div id="paticka">{% for group in 'Pro uchazeče|Vzor životopisu|Motivační dopis|Výpočet čisté mzdy|Zákoník práce|Rekvalifikace;Pro firmy|Vložit inzerát|Databáze životopisů|Reklama|Reference|Kontakt'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<dl class="c-linklist"><dt>{{g[0]}}</dt>{% for x in g[1:] %}<dd><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></dd>{% endfor %}</dl>{% endfor %}© 2009–2019 Místečko s.r.o. | <a href="/podminky">Podmínky</a> | <a href="/cenik">Ceník inzerce</a></div><div class="cc-window"><p>Tento web používá k analýze návštěvnosti soubory cookie.</p><button type="button">Rozumím</button></div></body></html>
pages:
- page: 1
  rows:
  - title: Seřizovač vstřikolisů
    company: Hanaplast s.r.o.
    location: Litovel
    employment_type: Plný úvazek
    salary: 28 000 - 34 000 Kč/měsíc
    date_posted: 14.5.2019
    iso: '2019-05-14'
    text: Do třísměnného provozu hledáme kolegu pro výměny forem a nastavení strojů
    url: /nabidka/640038-serizovac-vstrikolisu/
    labels:
      salary:
      - min: 28000
        max: 34000
        currency: CZK
        period: month
      date_posted:
      - 14.5.2019
      - '2019-05-14'
  - title: Mzdová účetní
    company: Agro Bystřina a.s.
    location: Přerov
    employment_type: Zkrácený úvazek
    date_posted: 14.5.2019
    iso: '2019-05-14'
    text: Zpracování mezd pro 120 zaměstnanců a komunikace s úřady
    url: /nabidka/640078-mzdova-ucetni/
    labels:
      date_posted:
      - 14.5.2019
      - '2019-05-14'
  - title: Řidič sk. C+E
    company: Doprava Vymětal
    location: Prostějov
    employment_type: Plný úvazek
    salary: od 35 000 Kč/měsíc
    date_posted: 13.5.2019
    iso: '2019-05-13'
    text: Vnitrostátní přeprava, víkendy doma, nová vozidla
    url: /nabidka/640120-ridic-sk-c-e/
    labels:
      salary:
      - min: 35000
        max: null
        currency: CZK
        period: month
      date_posted:
      - 13.5.2019
      - '2019-05-13'
  - title: Všeobecná sestra
    company: Lázně Studená Voda
    location: Jeseník
    employment_type: Plný úvazek
    date_posted: 13.5.2019
    iso: '2019-05-13'
    text: Nabízíme náborový příspěvek 40 000 Kč a možnost ubytování
    url: /nabidka/640153-vseobecna-sestra/
    labels:
      date_posted:
      - 13.5.2019
      - '2019-05-13'
  - title: Výpomoc ve skladu
    company: Personela Morava s.r.o.
    location: Olomouc
    employment_type: Brigáda
    salary: 120 Kč/hod.
    date_posted: 12.5.2019
    iso: '2019-05-12'
    text: Kompletace zásilek, směny si plánujete sami
    url: /nabidka/640188-vypomoc-ve-skladu/
    labels:
      salary:
      - min: 120
        max: 120
        currency: CZK
        period: hour
      date_posted:
      - 12.5.2019
      - '2019-05-12'
- page: 2
  rows:
  - title: Kuchař/kuchařka
    company: Penzion U Tří jedlí
    location: Šumperk
    employment_type: Plný úvazek
    salary: 24 000 - 27 000 Kč/měsíc
    date_posted: 11.5.2019
    iso: '2019-05-11'
    text: Příprava české kuchyně, krátký a dlouhý týden
    url: /nabidka/640225-kuchar-kucharka/
    labels:
      salary:
      - min: 24000
        max: 27000
        currency: CZK
        period: month
      date_posted:
      - 11.5.2019
      - '2019-05-11'
  - title: Stavbyvedoucí
    company: Stavomor Haná a.s.
    location: Olomouc
    employment_type: Plný úvazek
    salary: dohodou
    date_posted: 10.5.2019
    iso: '2019-05-10'
    text: Řízení pozemních staveb v regionu, služební vůz i pro soukromé účely
    url: /nabidka/640264-stavbyvedouci/
    labels:
      salary: []
      date_posted:
      - 10.5.2019
      - '2019-05-10'
  - title: Prodavač/ka pečiva
    company: Pekárna Zrníčko
    location: Zábřeh
    employment_type: Zkrácený úvazek
    date_posted: 10.5.2019
    iso: '2019-05-10'
    text: Ranní směny v nově otevřené prodejně na náměstí
    url: /nabidka/640305-prodavac-ka-peciva/
    labels:
      date_posted:
      - 10.5.2019
      - '2019-05-10'
  - title: Konstruktér
    company: Čerpadla Moravan s.r.o.
    location: Hranice
    employment_type: Plný úvazek
    salary: 32 000 - 42 000 Kč/měsíc
    date_posted: 9.5.2019
    iso: '2019-05-09'
    text: Tvorba modelů a výrobní dokumentace, vhodné i pro absolventy
    url: /nabidka/640337-konstrukter/
    labels:
      salary:
      - min: 32000
        max: 42000
        currency: CZK
        period: month
      date_posted:
      - 9.5.2019
      - '2019-05-09'
