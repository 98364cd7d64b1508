language: cs
kind: detail
template: |
  <!DOCTYPE html><html lang="cs"><head><title>{{title}} – {{company}} | Místa.cz</title><meta property="og:title" content="{{title}}"></head><body><header class="navbar"><a href="/">Místa.cz</a><ul>{% for x in ["Nabídky práce", "Brigády", "Inspirace", "Vzdělávání", "Přihlásit", "Vstup pro firmy"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></header><div class="page"><div class="container"><a href="/prace">Zpět na výpis</a><div class="grid"><div class="grid__item e-8"><h1>{{title}}</h1><h2 class="h4">{{company}}</h2><p><span class="icon icon--pin"></span><a href="/mapa">{{location}}</a></p>{% if pay %}<p><span class="label label--success">{{pay}}</span></p>{% endif %}{% if few %}<div class="alert">Zatím odpověděli méně než 3 lidé</div>{% endif %}<div class="std-design__content"><!--[-->{{body}}<!--]--></div><h3>Informace o pozici</h3><dl>{% for k,v in [('Společnost',company),('Požadované vzdělání','Středoškolské nebo odborné vyučení s maturitou'),('Požadované jazyky','Čeština (Výborná)'),('Plat',pay),('Benefity','Mobilní telefon, Stravenky, Dovolená 5 týdnů'),('Zařazeno','Strojírenství, Zákaznický servis'),('Typ pracovního poměru',employment_type),('Délka pracovního poměru','Na dobu neurčitou'),('Typ smluvního vztahu','Pracovní smlouva'),('Zadavatel','Zaměstnavatel')] if v %}<dt>{{k}}:</dt><dd>{{v}}</dd>{% endfor %}</dl><a class="btn">Odpovědět</a></div><div class="grid__item e-4"><h3>Kontakt</h3><p>{{company}}<br>Jana Vondrová</p><ul>{% for x in ["Uložit nabídku", "Poslat e-mailem", "Vytisknout", "Nahlásit"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><h3>Podobné nabídky</h3>{% for t,c in similar %}<p><a href="/rpd/{{loop.index}}">{{t}}</a><br>{{c}}, Olomouc</p>{% endfor %}</div></div></div></div><div class="modal"><h3>Posílat podobné nabídky</h3>{% for x in ["Váš e-mail"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}{% for x in ["Nastavit"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><footer><ul>{% for x in ["Kontakty", "Podmínky používání", "Ochrana soukromí", "Porovnání platů"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© 1996–2019 Místa.cz</footer></body></html>
pages:
- ref: 194309
  title: Konstruktér strojních zařízení
  company: Strojtech Haná s.r.o.
  location: Průmyslová 912/4, Prostějov
  employment_type: Práce na plný úvazek
  pay: 38 000 – 48 000 Kč / měsíc
  body: <p>Společnost Strojtech Haná s.r.o. vyvíjí a vyrábí jednoúčelové stroje pro zákazníky z celé Evropy. Do naší konstrukční kanceláře hledáme kolegu nebo kolegyni, kteří chtějí vidět svůj návrh od první skici až po spuštění ve výrobě.</p><p><strong>Co vás čeká</strong></p><ul><li>Navrhování strojů a přípravků ve 3D</li><li>Tvorba výkresové dokumentace a kusovníků</li><li>Konzultace technického řešení se zákazníkem</li><li>Spolupráce s montáží při oživování zařízení</li></ul><p><strong>Co od vás očekáváme</strong></p><ul><li>Střední nebo vysokou školu strojního zaměření</li><li>Alespoň dva roky praxe v konstrukci</li><li>Znalost programu SolidWorks nebo Inventor</li><li>Angličtinu na komunikativní úrovni</li></ul><p><strong>Nabízíme</strong></p><ul><li>Zázemí stabilní české firmy a přátelský kolektiv</li><li>Pět týdnů dovolené a tři dny zdravotního volna</li><li>Příspěvek na stravování a penzijní připojištění</li><li>Odborná školení a jazykové kurzy v pracovní době</li><li>Roční odměny podle výsledků společnosti</li></ul><p>Výběrové řízení má dvě kola. Nejprve si krátce zavoláme a potom vás pozveme na osobní setkání, kde poznáte budoucího vedoucího i kolegy a prohlédnete si pracoviště. Během prvních tří měsíců vám bude k ruce zkušený kolega, který vás vším provede.</p><p>Zaujala vás naše nabídka? Pošlete nám svůj životopis a pár vět o sobě. Ozveme se každému nejpozději do deseti dnů. Nástup je možný ihned nebo podle dohody. Pracoviště je dobře dostupné městskou dopravou a parkovat můžete zdarma přímo v areálu.</p>
  similar:
  - - Technolog
    - Kovomet s.r.o.
  - - Asistentka
    - Lipka Group
  - - Nákupčí
    - Moravel a.s.
  few: 1
  labels:
    title:
    - Konstruktér strojních zařízení
    company:
    - Strojtech Haná s.r.o.
    location:
    - Průmyslová 912/4, Prostějov
    - Prostějov
    date_posted: []
    employment_type:
    - Práce na plný úvazek
    salary:
    - min: 38000
      max: 48000
      period: month
- ref: 618934
  title: Specialista zákaznické podpory
  company: Balíčkárna a.s.
  location: Praha – Holešovice
  employment_type: Práce na plný úvazek, Práce na zkrácený úvazek
  body: <div>V Balíčkárna a.s. se staráme o více než sto tisíc zákazníků našeho internetového obchodu. Hledáme posilu do desetičlenného týmu, která umí naslouchat, zachová klid a dotáhne každý požadavek do konce. Nic nebudete prodávat po telefonu.</div><div>&nbsp;</div><div><div><b>Náplň práce</b></div><div>• Vyřizování dotazů po telefonu, e-mailem a na chatu</div><div>• Řešení reklamací a vráceného zboží</div><div>• Komunikace s dopravci a se skladem</div><div>• Předávání podnětů produktovému týmu</div></div><div><br></div><div><div><b>Požadujeme</b></div><div>• Středoškolské vzdělání s maturitou</div><div>• Výbornou češtinu slovem i písmem</div><div>• Běžnou práci s počítačem</div><div>• Ochotu občas pracovat v sobotu</div></div><div><br></div><div><div><b>Nabízíme</b></div><div>• Zázemí stabilní české firmy a přátelský kolektiv</div><div>• Pět týdnů dovolené a tři dny zdravotního volna</div><div>• Příspěvek na stravování a penzijní připojištění</div><div>• Odborná školení a jazykové kurzy v pracovní době</div><div>• Roční odměny podle výsledků společnosti</div></div><div><br></div><div>Výběrové řízení má dvě kola. Nejprve si krátce zavoláme a potom vás pozveme na osobní setkání, kde poznáte budoucího vedoucího i kolegy a prohlédnete si pracoviště. Během prvních tří měsíců vám bude k ruce zkušený kolega, který vás vším provede.</div><div>&nbsp;</div><div>Zaujala vás naše nabídka? Pošlete nám svůj životopis a pár vět o sobě. Ozveme se každému nejpozději do deseti dnů. Nástup je možný ihned nebo podle dohody. Pracoviště je dobře dostupné městskou dopravou a parkovat můžete zdarma přímo v areálu.</div><div>&nbsp;</div>
  similar:
  - - Asistentka
    - Lipka Group
  - - Nákupčí
    - Moravel a.s.
  labels:
    title:
    - Specialista zákaznické podpory
    company:
    - Balíčkárna a.s.
    location:
    - Praha – Holešovice
    - Praha
    date_posted: []
    employment_type:
    - Práce na plný úvazek, Práce na zkrácený úvazek
    - Práce na plný úvazek
    salary: []
