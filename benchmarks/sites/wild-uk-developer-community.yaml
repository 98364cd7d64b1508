language: uk
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>{{title}} в {{company}}{% if pay %}, {{pay}}{% endif %}, {{location}} | KOD</title><meta property="og:site_name" content="KOD"></head><body><div class="g-wrap"><header class="b-shapka"><ul><li class="logo"><a href="/">KOD</a></li>{% for m in ['Головна','Форум','Стрічка','Зарплати','Робота','Календар'] %}<li><a href="/s{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul><form><input placeholder="пошук"></form><a href="#login">Вхід і реєстрація</a></header><div class="b-submenu">{% for m in ['Вакансії','Тренди','Компанії','Рейтинг','Топ-50','Відгуки','Розмістити вакансію'] %}<a href="/j{{loop.index}}/">{{m}}</a>{% endfor %}</div><div class="l-vmist"><div class="row"><div class="cell"><div class="b-vac"><div class="b-firma"><a class="logo" href="/companies/x/"><img src="/l.png" alt=""></a><div class="info"><div class="f-n"><a href="/companies/x/">{{company}}</a> <a class="all" href="/companies/x/vacancies/">Всі вакансії компанії</a></div><div class="f-t">{{about}}</div></div></div><div class="l-vac"><ul class="breadcrumbs"><li><a href="/vacancies/">Всі вакансії</a> / <a href="/vacancies/?c=1">{{cat}}</a></li></ul><div class="date">{{date_posted}}{% if badge %} <a class="badge" href="/b">{{badge}}</a>{% endif %}</div><h1 class="g-z2">{{title}}</h1><div class="sub-info"><span class="place bi bi-geo-alt-fill"> {{location}}</span>{% if pay %} <span class="salary">{{pay}}</span>{% endif %}</div><!--[-->{% for h,t in parts %}<div class="vac-rozdil">{% if h %}<h3 class="g-z3">{{h}}</h3>{% endif %}<div class="text b-tekst">{{t}}</div></div>{% endfor %}<!--]--><div class="likely"><div>Поділитися</div></div><div class="reply"><a class="btn" href="#">Відгукнутися на вакансію</a></div></div></div></div><div class="cell side"><h3>Гарячі вакансії</h3><ul>{% for a in ['Golang Developer','Project Manager','Unity Developer','DevOps Engineer'] %}<li><a href="/companies/y/vacancies/{{loop.index}}/">{{a}}</a> в <a href="/companies/y/">Lemberg Bits</a>, ${{loop.index+1}}000–6000, Львів</li>{% endfor %}</ul></div></div></div><footer>© 2005—2023 KOD.ua. Нас уже 612 340. <a href="/ad">Реклама</a> <a href="/r">Правила</a></footer></div></body></html>
pages:
- title: Middle React Developer
  company: Sokil Software
  about: Продуктова компанія, що з 2015 року створює сервіси для агробізнесу. Понад 120 фахівців, офіси у Києві та Варшаві.
  cat: Front End
  location: Київ, віддалено
  pay: $2500–3500
  date_posted: 21 березня 2023
  parts: [[Необхідні навички, "<p>— 3+ роки з React і TypeScript<br>— досвід написання тестів<br>— англійська на рівні Intermediate</p>"], [Буде плюсом, "<p>Робота з картами та великими наборами геоданих.</p>"], [Пропонуємо, "<p>— 20 днів відпустки й оплачувані лікарняні<br>— офіс із генератором та укриттям<br>— компенсацію курсів</p>"], [Обов’язки, "<p>— розробляти кабінет агронома<br>— брати участь у рев’ю коду та плануванні</p>"], [Про проєкт, "<p>Платформа супутникового моніторингу полів, якою користуються господарства у дев’яти країнах.</p>"]]
  labels: {location: ["Київ, віддалено", Київ], salary: [{min: 2500, max: 3500}, {min: 2500, max: 3500, period: month}]}
- title: Senior Embedded Engineer (C++)
  company: Veltrix
  about: Veltrix is an engineering partner for makers of medical devices.
  cat: C++
  location: Львів, Краків (Польща)
  badge: бронювання
  date_posted: 9 березня 2023
  parts: [["", "<p>We are looking for an engineer to lead firmware work on a portable infusion pump.</p><p><strong>Responsibilities:</strong></p><ul><li>Design drivers and safety monitors for Cortex-M</li><li>Review schematics with the hardware team</li><li>Prepare evidence for certification</li></ul><p><strong>Requirements:</strong></p><ul><li>Six years of C++ on constrained devices</li><li>Hands-on knowledge of an RTOS and Bluetooth LE</li><li>Upper-intermediate English</li></ul><p>We offer medical insurance, a well-equipped lab and help with relocation.</p>"]]
  labels: {location: ["Львів, Краків (Польща)", Львів], salary: []}
