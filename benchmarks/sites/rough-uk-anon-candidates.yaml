language: uk
kind: detail
template: '<!DOCTYPE html><html lang="uk"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} в {{company|e}} – Лампа</title><meta property="og:title"
  content="{{title|e}} в {{company|e}}"><meta property="og:site_name" content="Лампа">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.038d3b02.js">{% endfor %}<link
  rel="stylesheet" href="/static/main.038d3b02.css"></head>

  <body><nav class="navbar navbar-expand-lg"><a href="/">Лампа</a><ul>{% for x in [''Вакансії'', ''Зарплати'', ''Кандидати'', ''Увійти'', ''Зареєструватись''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></nav><div class="page-content"><div class="container"><ol class="breadcrumb"><li><a href="/jobs/">Всі вакансії</a></li><li><a href="/jobs/k">{{cat}}</a></li></ol><header class="mb-4"><div
  class="d-flex gap-2"><h1 class="m-0 fs-2"><span>{{title|e}}</span>{% if pay %} <span class="text-success text-nowrap">{{pay|e}}</span>{% endif %}</h1></div><div class="col"><a class="text-reset fw-medium"
  href="/jobs/company-4f1a/">{{company|e}}</a><button class="btn btn-link">Підписатись</button></div></header><div class="row"><div class="col-lg-8"><div class="mb-4 text-break"><!--[-->{{body}}<!--]--></div><div
  class="text-secondary small"><div><span class="bi bi-pencil"></span>{{date_posted|e}}</div><div><span class="bi bi-eye"></span>214 переглядів · 31 відгук</div></div><a class="btn btn-primary" href="/login">Відгукнутися
  на вакансію</a><p class="small">Щоб відгукнутися на цю та інші вакансії, увійдіть або зареєструйтесь.</p></div><aside class="col-lg-4"><div class="card card-body"><ul class="list-unstyled"><li><strong>Від
  2 років досвіду</strong></li><li><strong>{{mode}}</strong></li><li><strong><span>{{location|e}}</span></strong><div class="small text-secondary">Країни, де розглядаємо кандидатів</div></li><li><strong>Англійська
  B1</strong></li></ul></div><div class="card card-body"><ul class="list-unstyled">{% for v in [cat,employment_type,dom,''Продукт''] if v %}<li><div class="row gx-2"><div class="col-auto"><svg width="16"
  height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></div><div class="col">{{v}}</div></div></li>{%
  endfor %}</ul></div><div class="card card-body">📊 <strong>$1200-2300</strong> Середня зарплатна вилка схожих вакансій в <a href="/salaries">аналітиці →</a></div></aside></div></div></div><footer class="container"><ul>{%
  for x in [''Умови користування'', ''Приватність'', ''Запропонувати ідею'', ''Віддалена робота'', ''Блог''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© 2025
  Лампа</footer></body></html>'
pages:
- title: Manual QA Engineer
  company: medy24
  location: Україна
  date_posted: Опубліковано 14 січня
  employment_type: Повна зайнятість
  pay: $1500-2200
  mode: Тільки віддалено
  cat: QA Manual
  dom: 'Домен: Healthcare / MedTech'
  labels:
    date_posted:
    - Опубліковано 14 січня
    - 14 січня
    salary:
    - min: 1500
      max: 2200
  body: <p>medy24 — продуктова команда, що створює сервіс онлайн-запису для клінік і лабораторій. Щомісяця ним користуються понад пів мільйона людей. Шукаємо колегу, який допоможе нам випускати оновлення
    частіше та спокійніше.</p><p><strong>Що потрібно робити:</strong></p><ul><li><p>Тестувати вебзастосунок, мобільні клієнти та API</p></li><li><p>Аналізувати вимоги й ставити незручні запитання до початку
    розробки</p></li><li><p>Вести тестову документацію та підтримувати регресійний набір</p></li><li><p>Відтворювати проблеми, про які повідомляє служба підтримки</p></li><li><p>Брати участь у плануванні
    та підготовці релізів</p></li></ul><p><strong>Ми очікуємо:</strong></p><ul><li><p>Від двох років комерційного досвіду в тестуванні</p></li><li><p>Упевнену роботу з Postman, DevTools і SQL</p></li><li><p>Розуміння
    клієнт-серверної архітектури</p></li><li><p>Англійську на рівні читання документації</p></li></ul><p><strong>Ми пропонуємо:</strong></p><ul><li><p>24 дні оплачуваної відпустки та лікарняні</p></li><li><p>Медичне
    страхування після випробувального терміну</p></li><li><p>Компенсацію навчання й курсів англійської</p></li><li><p>Офіс із генератором, резервним інтернетом та укриттям</p></li></ul><p>Відбір складається
    з короткої розмови з рекрутеркою, технічної співбесіди та зустрічі з керівником продукту. Тестового завдання немає. Ми відповідаємо кожному кандидатові протягом тижня і радо розглядаємо резюме ветеранів
    та ветеранок. Розкажіть у відгуку про найцікавішу помилку, яку вам вдалося знайти.</p><p><strong>Про команду:</strong></p><p>У команді шість розробників, дизайнерка та двоє тестувальників. Працюємо
    двотижневими спринтами, а охочим допомагаємо перейти в автоматизацію.</p>
- title: Sales Manager (пакування)
  company: BOXO
  location: Країни Європи та Україна
  date_posted: Опубліковано 27 грудня 2024
  mode: Офіс або віддалено
  cat: Sales
  labels:
    date_posted:
    - Опубліковано 27 грудня 2024
    - 27 грудня 2024
    salary: []
  body: Компанія BOXO уже п'ятнадцять років постачає пакувальні матеріали виробникам харчових продуктів по всій Україні. У зв'язку з відкриттям нового складу запрошуємо до команди фахівця з продажу.<br><br>Обов'язки:<br>•
    Робота з наявною базою клієнтів і пошук нових замовників<br>• Проведення переговорів, підготовка комерційних пропозицій<br>• Укладання договорів та оформлення замовлень в обліковій системі<br>• Контроль
    відвантажень і дебіторської заборгованості<br>• Участь у галузевих виставках<br><br>Вимоги:<br>• Досвід у гуртових продажах від одного року<br>• Грамотна усна й письмова українська мова<br>• Упевнене
    користування Excel та CRM<br>• Посвідчення водія буде перевагою<br><br>Умови роботи:<br>• Офіційне працевлаштування з першого дня<br>• Ставка та відсоток від продажів, виплати двічі на місяць<br>• Графік
    із понеділка по п'ятницю з 9:00 до 18:00<br>• Корпоративний зв'язок, ноутбук і компенсація пального<br><br>Перші два місяці поруч із вами буде наставник, який познайомить з асортиментом і ключовими
    клієнтами. Ми цінуємо чесність, самостійність та вміння доводити справу до кінця. Якщо вас зацікавила пропозиція, надсилайте резюме із зазначенням бажаного рівня доходу, і ми зателефонуємо, щоб домовитися
    про співбесіду у зручний для вас час.<br><br>Кандидатам з інших міст допоможемо з пошуком житла. Після року роботи можливе підвищення до керівника регіонального напряму.<br><br>
