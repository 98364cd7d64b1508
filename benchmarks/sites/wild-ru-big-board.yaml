language: ru
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>Вакансия {{title}} в {{inn}}, работа в компании {{company}}</title><meta name="description" content="Вакансия {{title}} в компании {{company}}. Зарплата: {{pay}}. {{town}}. Требуемый опыт: {{exp}}. Дата публикации: {{num}}."></head><body><div class="navi"><div class="navi-top"><button>Москва</button>{% for m in ['Соискателям','Работодателям','Готовое резюме','Карьерная консультация','Помощь','Создать резюме','Войти'] %}<a href="/n/{{loop.index}}">{{m}}</a>{% endfor %}</div><form><input placeholder="Профессия, должность или компания"><button>Найти</button></form></div><div class="kr-main"><div class="kubo-wrap"><div class="kubo-row"><div class="kubo-col kubo-col_l-10"><div class="vac-top"><h1 class="kubo-h1">{{title}}</h1><div><span class="kubo-h2 kubo-h2_lite">{{pay}}</span></div></div><p class="vac-li">Требуемый опыт работы: <span>{{exp}}</span></p><p class="vac-li">{{employment_type}}<!-- -->, <span>{{sched}}</span></p><p>Сейчас эту вакансию смотрят <span>4 человека</span></p><a class="kubo-btn" href="/applicant/respond">Откликнуться</a><button>Показать контакты</button></div><div class="kubo-col kubo-col_l-6"><div class="vac-org"><span><a href="/employer/7731"><span class="kubo-h2">{{company}}</span></a></span><div>4,2 <a href="/rev">57 отзывов</a></div><p>{{town}}{% if metro %}, <span class="metro"><span style="color:#943e90"></span>{{metro}}</span>, {{addr}}{% endif %}</p></div></div></div><div class="kubo-row"><div class="kubo-col kubo-col_l-10"><div class="vac-sec"><div class="u-content"><!--[-->{{body}}<!--]--></div></div>{% if tags %}<div class="vac-sec"><h2>Ключевые навыки</h2>{% for t in tags %}<div class="kubo-tag"><span>{{t}}</span></div>{% endfor %}</div>{% endif %}<div class="vac-sec"><h2>Задайте вопрос работодателю</h2><p>Он получит его с откликом на вакансию</p>{% for q in ['Где располагается место работы?','Какой график работы?','Вакансия открыта?','Какая оплата труда?'] %}<button>{{q}}</button>{% endfor %}</div><p class="vac-ct">Вакансия опубликована <span>{{date_posted}}</span> в {{inn}}</p><h2>Похожие вакансии</h2>{% for a in ['Менеджер по закупкам','Оператор 1С','Специалист поддержки','Кладовщик','Офис-менеджер'] %}<div class="serp-el"><h3><a href="/vacancy/7710{{loop.index}}">{{a}}</a></h3><span>{{loop.index+4}}0 000 – 110 000 руб.</span><a href="/employer/{{loop.index}}">ООО Ладога Трейд</a><div>{{town}}</div><div>Работа с первичной документацией. Взаимодействие с поставщиками и смежными отделами...</div><a href="/r">Откликнуться</a></div>{% endfor %}</div></div></div></div><div class="footer">{% for m in ['О компании','Наши вакансии','Реклама на сайте','Защита персональных данных','Каталог компаний','Работа рядом с метро'] %}<a href="/a/{{loop.index}}">{{m}}</a>{% endfor %}<p>© 2023 ООО «Кадролов». Сегодня на сайте 1 104 210 вакансий</p></div></body></html>
pages:
- title: Бухгалтер по расчету заработной платы
  company: ООО Северный Терминал
  town: Санкт-Петербург
  inn: Санкт-Петербурге
  metro: Обводный канал
  addr: Боровая улица, 47
  pay: от 70&nbsp;000 до 85&nbsp;000 руб. <span>на руки</span>
  exp: 3–6 лет
  employment_type: Полная занятость
  sched: полный день
  date_posted: 14 февраля 2023
  num: 14.02.2023
  tags: ["1С: ЗУП", НДФЛ, MS Excel]
  body: "<p>В связи с расширением логистический оператор приглашает бухгалтера.</p><p><strong>Обязанности:</strong></p><ul><li>расчет заработной платы 400 сотрудников, отпускных и больничных;</li><li>удержания по исполнительным листам;</li><li>подготовка и сдача отчетности в фонды.</li></ul><p><strong>Требования:</strong></p><ul><li>высшее экономическое образование;</li><li>опыт работы с суммированным учетом рабочего времени.</li></ul><p><strong>Условия:</strong></p><ul><li>оформление по ТК РФ, график 5/2 с 9:00 до 18:00;</li><li>ДМС после испытательного срока.</li></ul>"
  labels: {company: [ООО Северный Терминал, Северный Терминал], location: [Санкт-Петербург, "Санкт-Петербург, Обводный канал, Боровая улица, 47"], date_posted: [14 февраля 2023, 14.02.2023], salary: [{min: 70000, max: 85000}, {min: 70000, max: 85000, period: month}], employment_type: [Полная занятость, "Полная занятость, полный день"]}
- title: Преподаватель английского языка (онлайн)
  company: Лингвариум
  town: Казань
  inn: Казани
  pay: з/п не указана
  exp: 1–3 года
  employment_type: Частичная занятость
  sched: удаленная работа
  date_posted: 3 февраля 2023
  num: 03.02.2023
  body: "<p>Привет! Мы учим английскому подростков и ищем коллегу, который любит своё дело.<br><br><em>Что нужно делать</em><br>— вести уроки в группах до шести человек;<br>— проверять домашние задания на платформе;<br>— раз в месяц давать обратную связь родителям.<br><br><em>Чего мы ждём</em><br>— уровень не ниже C1;<br>— от 12 свободных часов в неделю по вечерам.<br><br>Учеников и материалы даём мы. В сопроводительном письме расскажите, с какими учебниками вы работали.</p>"
  labels: {location: [Казань], date_posted: [3 февраля 2023, 03.02.2023], salary: [], employment_type: [Частичная занятость, "Частичная занятость, удаленная работа"]}
