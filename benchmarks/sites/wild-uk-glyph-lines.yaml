language: uk
kind: detail
template: |
  <!DOCTYPE html><html lang="uk"><head><meta charset="utf-8"><title>Вакансія: {{title}}{% if pay %}, {{pay}}{% endif %}, робота в {{inn}}, компанія {{company}} | Pratsia.ua</title><meta property="og:title" content="Вакансія: {{title}}"></head><body><header><div class="container"><a href="/">Pratsia.ua</a><span>Сайт пошуку роботи в Україні</span><ul class="nav">{% for m in ['Знайти вакансії','Розмістити резюме','Статті','Увійти','Роботодавцю'] %}<li><a href="/m{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div></header><div id="center"><div class="container"><ol class="breadcrumb"><li><a href="/jobs/">Вакансії</a></li><li><a href="/jobs-c/">у {{inn}}</a></li></ol><div class="row"><div class="col-md-8"><div class="btn-toolbar"><a class="btn btn-default">Відгукнутися</a><a class="btn">Зберегти</a><ul class="dropdown-menu"><li><a href="#">Роздрукувати</a></li><li><a href="#">Поскаржитися</a></li></ul></div><div class="card perenos"><p class="vidstup-0"><span class="text-muted">Вакансія від&nbsp;{{date_posted}}</span>{% if hot %} <span class="label">Гаряча</span>{% endif %}</p><h1 id="h1-n">{{title}}</h1>{% if pay %}<p class="ryadok text-muted"><span class="glyphicon glyphicon-uah" title="Зарплата"></span><b class="text-black">{{pay}}</b><span> · Ставка + бонус</span></p>{% endif %}<p class="ryadok text-muted"><span class="glyphicon glyphicon-org" title="Дані про компанію"></span><a href="/jobs/by-company/551/"><b>{{company}}</b></a><br><span>{{branch}}; 50–250 співробітників</span></p><p class="ryadok"><span class="glyphicon glyphicon-map-marker" title="Адреса роботи"></span>{{location}}{% if km %}.<br><span class="text-muted">{{km}} км від центру</span> · <a href="#m">На мапі</a>{% endif %}</p>{% if hot %}<p class="ryadok"><span class="glyphicon glyphicon-phone" title="Контакти"></span>Оксана · <a href="#">Показати телефон</a></p>{% endif %}<p class="ryadok"><span class="glyphicon glyphicon-ok" title="Умови й вимоги"></span>{{employment_type}}. {{terms}}</p><hr><h2>Опис вакансії</h2><div id="opys"><!--[-->{{body}}<!--]--></div><a class="btn">Відгукнутися</a></div></div><div class="col-md-4"><div class="card"><h3>Схожі вакансії</h3>{% for a in ['Комірник','Торговий представник','Оператор call-центру','Касир'] %}<div><a href="/jobs/44{{loop.index}}/">{{a}}</a><br><b>1{{loop.index}} 000 грн</b><br><span>Добробуд, ТОВ</span></div>{% endfor %}</div><div class="card"><h3>Середня зарплата</h3><p>за цією посадою в Україні</p><b>16 500 грн</b></div></div></div><h3>Вакансії за містами</h3>{% for c in ['Київ','Одеса','Харків','Дніпро','Вінниця','Полтава'] %}<a href="/jobs-{{loop.index}}/">{{c}}</a> {% endfor %}</div></div><footer>© 2006–2021 Pratsia.ua <a href="/c">Контакти</a></footer></body></html>
pages:
- title: Менеджер з продажу сантехніки
  company: Акватерм-Захід, ТОВ
  branch: Оптова торгівля, дистрибуція
  inn: Львові
  location: Львів, вулиця Городоцька, 222
  km: "4,6"
  hot: true
  pay: 18&#8239;000&thinsp;–&thinsp;30&#8239;000&nbsp;грн
  date_posted: 16 вересня 2021
  employment_type: Повна зайнятість
  terms: Досвід роботи від 1 року. Вища освіта.
  body: "<p>Ми 14 років постачаємо опалювальне обладнання монтажникам і магазинам.</p><p><b>Вимоги:</b></p><ul><li>досвід активних продажів;</li><li>впевнене користування 1С;</li><li>посвідчення водія.</li></ul><p><b>Обов’язки:</b></p><ul><li>розвиток наявної бази та пошук нових клієнтів;</li><li>підготовка комерційних пропозицій, контроль оплат.</li></ul><p><b>Умови роботи:</b></p><ul><li>ставка 12 000 грн плюс відсоток від продажів;</li><li>офіційне працевлаштування, службове авто;</li><li>графік пн-пт з 9:00 до 18:00.</li></ul>"
  labels: {company: ["Акватерм-Захід, ТОВ", Акватерм-Захід], location: [Львів, "Львів, вулиця Городоцька, 222"], salary: [{min: 18000, max: 30000}, {min: 18000, max: 30000, period: month}]}
- title: Бариста
  company: Зерно і Пара
  branch: Готельно-ресторанний бізнес
  inn: Запоріжжі
  location: Запоріжжя
  date_posted: 2 вересня 2021
  employment_type: Повна зайнятість, неповна зайнятість
  terms: Також готові взяти студента.
  body: "<p>Сеть кофеен открывает новую точку и набирает команду!<br>Что нужно делать:<br>— готовить кофе и авторские напитки по стандартам;<br>— общаться с гостями и работать с кассой;<br>— следить за чистотой и остатками.</p><p>Опыт не обязателен: у нас своя школа, стажировка длится пять дней и оплачивается. График составляем вместе, можно совмещать с учебой. Кофе на смене бесплатно, вечером развозим на такси.</p><p>Присылайте резюме или пару слов о себе, отвечаем всем.</p>"
  labels: {salary: [], employment_type: ["Повна зайнятість, неповна зайнятість", Повна зайнятість]}
