language: uk
kind: detail
template: |
  <!DOCTYPE html><html lang="uk"><head><meta charset="utf-8"><title>Перегляд вакансії | Надрічанська обласна служба зайнятості</title></head>
  <body><div class="top-line"><span>Сайт працює в тестовому режимі</span> <a href="?vision=1">Людям із порушенням зору</a> <span>Гаряча лінія: 0 800 000 417</span></div>
  <nav class="navbar navbar-expand-lg"><a class="navbar-brand" href="/">Надрічанська обласна служба зайнятості</a><ul class="navbar-nav">{% for m in ["Про службу","Шукачам роботи","Роботодавцям","Ветеранам","Переселенцям","Навчання","Гранти на власну справу","Публічна інформація","Новини","Контакти"] %}<li class="nav-item"><a class="nav-link" href="/page/{{ loop.index }}">{{ m }}</a></li>{% endfor %}</ul><a class="btn btn-warning" href="/cabinet">Особистий кабінет</a></nav>
  <div class="container"><ol class="breadcrumb"><li class="breadcrumb-item"><a href="/">Головна</a></li><li class="breadcrumb-item"><a href="/vacancies">Пошук вакансій</a></li><li class="breadcrumb-item active">№ {{ id }}</li></ol>
  <div class="row"><div class="col-lg-8"><div class="card"><div class="card-body"><div class="d-flex justify-content-between"><h3 class="mb-1">{{ title }}</h3><span class="h4 text-success">{{ pay }}</span></div><p class="small text-muted">Вакансія № {{ id }} від {{ date_posted }}</p>
  {% for l, v in [("Роботодавець",company),("Місце роботи",location),("Вид зайнятості",employment_type),("Освіта",edu),("Стаж",exp),("Актуальна до",end)] if v %}<div class="row py-1 border-bottom"><div class="col-5 text-muted">{{ l }}</div><div class="col-7">{{ v }}</div></div>{% endfor %}
  <!--[-->{% for h, t in sections %}<h5 class="mt-3">{{ h }}</h5>{{ t }}{% endfor %}<!--]-->
  <div class="alert alert-info mt-3">Щоб побачити контакти роботодавця, <a href="/cabinet">увійдіть до кабінету</a> або зверніться до найближчого центру зайнятості.</div><button class="btn btn-primary">Відгукнутися</button> <button class="btn btn-light">Друк</button></div></div></div>
  <div class="col-lg-4"><h5>Схожі вакансії</h5><div class="list-group">{% for t, p, c in [("підсобний робітник","8 000 грн","с. Вербівка"),("кухар","9 500 грн","м. Ясенопіль"),("електромонтер","14 200 грн","смт Липняги")] %}<a class="list-group-item" href="/vacancies/77{{ loop.index }}"><b>{{ t }}</b><br><span class="text-success">{{ p }}</span><br><small>{{ c }}</small></a>{% endfor %}</div><div class="card mt-3"><div class="card-body"><h5>Ваучер на навчання</h5><p>Здобудьте нову професію коштом держави: до 30 280 грн.</p></div></div></div></div></div>
  <footer class="bg-dark text-white"><p>м. Надрічанськ, вул. Соборна, 52. Пн–Пт 8:00–17:00</p><p>© 2024. Використання матеріалів дозволено за умови посилання на джерело.</p></footer></body></html>
pages:
- id: "19042405210017"
  title: машиніст насосних установок
  company: КП «Ясенопільводоканал»
  location: Ясенопільський район, м. Ясенопіль
  pay: 11 400 грн
  date_posted: "21.05.2024"
  employment_type: повна зайнятість
  edu: професійно-технічна
  exp: від 1 року
  end: "20.06.2024"
  sections:
  - [Завдання та обов'язки, "<p>Обслуговування насосних агрегатів станції другого підйому, підтримання заданого тиску в мережі, запуск генератора під час відключень електроенергії, ведення змінного журналу. Усунення дрібних несправностей.</p>"]
  - [Умови праці, "<p>Графік доба через три. Доплата за нічні години, забезпечення спецодягом, медогляд коштом підприємства. На території є укриття.</p>"]
  - [Вимоги, "<p>Друга група з електробезпеки, уважність, відповідальність.</p>"]
  labels:
    location: ["Ясенопільський район, м. Ясенопіль", м. Ясенопіль, Ясенопіль]
    date_posted: ["21.05.2024", від 21.05.2024, "2024-05-21"]
    salary: [{min: 11400, max: 11400, currency: UAH}]
- id: "19112405270003"
  title: завідувач сільського клубу
  company: Відділ культури Малокринської сільської ради
  location: с. Мала Криниця
  pay: від 8 000 грн
  date_posted: "27.05.2024"
  edu: фахова передвища
  sections:
  - [Завдання та обов'язки, "<ul><li>організація концертів, свят і благодійних ярмарків;</li><li>керівництво вокальним ансамблем та дитячим драматичним гуртком;</li><li>складання планів роботи і звітів;</li><li>догляд за приміщенням, костюмами та звуковою апаратурою.</li></ul>"]
  - [Вимоги, "<p>Вільне володіння державною мовою, уміння працювати з людьми різного віку.<br>Гра на музичному інструменті буде перевагою. Громада допоможе з пошуком житла.</p>"]
  labels:
    location: [с. Мала Криниця, Мала Криниця]
    date_posted: ["27.05.2024", від 27.05.2024, "2024-05-27"]
    salary: [{min: 8000, max: null, currency: UAH}]
