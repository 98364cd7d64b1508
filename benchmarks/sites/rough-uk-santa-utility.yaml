language: uk
kind: detail
template: '<!DOCTYPE html><html lang="uk"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Вакансія {{title|e}} у місті {{location|e}}, компанія {{company|e}}
  | pratsia.ua</title><meta property="og:title" content="{{title|e}} — {{company|e}}">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.b9902b43.js">{% endfor %}<link
  rel="stylesheet" href="/static/main.b9902b43.css"></head>

  <body><app-root ng-version="16.2.12"><ally-header class="elf-block"><ul>{% for x in [''Знайти вакансії'', ''Створити резюме'', ''Компанії'', ''Зарплати'', ''Роботодавцю'', ''Увійти''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></ally-header><ally-page _nghost-app-c118=""><div class="elf-flex elf-justify-between 1100:elf-block"><div class="elf-w-full"><div class="elf-sticky
  elf-top-0 elf-hidden 760:elf-flex"><p class="elf-typo-bold">{{title|e}}</p><elf-button><button>Відгукнутись</button></elf-button></div><lib-top class="elf-block elf-p-40">{% if hot %}<span class="elf-text-red-500">Гаряча</span>{%
  endif %}<h1 class="elf-typo-h2 elf-mb-20">{{title|e}}</h1>{% if pay %}<div class="elf-flex elf-mb-10"><span class="elf-typo-regular-bold">{{pay|e}}</span><span class="elf-ml-10 elf-text-black-500">ставка
  + %</span></div>{% endif %}<div class="elf-flex"><a href="/company1182"><span class="elf-mr-10">{{company|e}}</span></a><span class="elf-typo-additional elf-text-black-500">{{date_posted|e}}</span></div><div
  class="elf-flex"><svg-icon><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></svg-icon><span
  _ngcontent-app-c118="">{{location|e}}</span>{% if street %}<span>, {{street}}</span><a href="#map">На мапі</a>{% endif %}</div><div class="elf-flex elf-flex-wrap">{% for b in badges %}<div class="elf-rounded-full
  elf-px-10 ng-star-inserted">{{b}}</div>{% endfor %}</div></lib-top><lib-content><div class="elf-px-40" _ngcontent-app-c121=""><!--[-->{{body}}<!--]--></div></lib-content><div class="elf-flex"><span>Олена
  Гнатюк</span><button>Показати телефон</button><button>Поскаржитись</button></div></div><aside><h3>{{company|e}}</h3><p>від 50 до 250 співробітників</p><a href="/company1182">Усі вакансії компанії 7</a></aside></div><ally-recs><h2>Схожі
  вакансії</h2>{% for x in [[''Торговий представник'', ''28 000 ₴'', ''Смакор''], [''Менеджер по роботі з клієнтами'', ''25 000 — 35 000 ₴'', ''nova24''], [''Тестувальник ПЗ'', ''45 000 ₴'', ''Банк Обрій'']]
  %}<a class="elf-block elf-p-20" href="/company2/vacancy{{loop.index}}"><h2 class="elf-typo-h3">{{x[0]}}</h2><span>{{x[1]}}</span><span>{{x[2]}}</span><span>Київ</span><div>{{loop.index+1}} дні тому</div></a>{%
  endfor %}</ally-recs></ally-page><footer><div><h4>Шукачам</h4><ul>{% for x in [''Вакансії за містами'', ''Вакансії за професіями'', ''Поради'', ''Мобільний застосунок''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Роботодавцям</h4><ul>{% for x in [''Розмістити вакансію'', ''База резюме'', ''Ціни''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div><h4>Про нас</h4><ul>{% for x in [''Контакти'', ''Умови використання'', ''Підтримка''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>©
  2024 pratsia.ua</p></footer></app-root></body></html>'
pages:
- title: Менеджер з продажу (B2B)
  company: Пак-Сервіс, ТОВ
  location: Львів
  date_posted: 12 квітня 2024
  employment_type: Повна зайнятість
  pay: 30 000 — 55 000 ₴
  street: вул. Городоцька, 222
  hot: 1
  badges:
  - Повна зайнятість
  - В офісі/на місці
  - Бонуси / премії
  labels:
    location:
    - Львів
    - Львів, вул. Городоцька, 222
    salary:
    - min: 30000
      max: 55000
  body: <p>Компанія Пак-Сервіс, ТОВ уже п'ятнадцять років постачає пакувальні матеріали виробникам харчових продуктів по всій Україні. У зв'язку з відкриттям нового складу запрошуємо до команди фахівця
    з продажу.</p><p><strong>Обов'язки:</strong></p><ul><li><p>Робота з наявною базою клієнтів і пошук нових замовників</p></li><li><p>Проведення переговорів, підготовка комерційних пропозицій</p></li><li><p>Укладання
    договорів та оформлення замовлень в обліковій системі</p></li><li><p>Контроль відвантажень і дебіторської заборгованості</p></li><li><p>Участь у галузевих виставках</p></li></ul><p><strong>Вимоги:</strong></p><ul><li><p>Досвід
    у гуртових продажах від одного року</p></li><li><p>Грамотна усна й письмова українська мова</p></li><li><p>Упевнене користування Excel та CRM</p></li><li><p>Посвідчення водія буде перевагою</p></li></ul><p><strong>Умови
    роботи:</strong></p><ul><li><p>Офіційне працевлаштування з першого дня</p></li><li><p>Ставка та відсоток від продажів, виплати двічі на місяць</p></li><li><p>Графік із понеділка по п'ятницю з 9:00 до
    18:00</p></li><li><p>Корпоративний зв'язок, ноутбук і компенсація пального</p></li></ul><p>Перші два місяці поруч із вами буде наставник, який познайомить з асортиментом і ключовими клієнтами. Ми цінуємо
    чесність, самостійність та вміння доводити справу до кінця. Якщо вас зацікавила пропозиція, надсилайте резюме із зазначенням бажаного рівня доходу, і ми зателефонуємо, щоб домовитися про співбесіду
    у зручний для вас час.</p><p>Кандидатам з інших міст допоможемо з пошуком житла. Після року роботи можливе підвищення до керівника регіонального напряму.</p>
- title: Middle QA Engineer
  company: doc2go
  location: Київ
  date_posted: 3 квітня 2024
  badges:
  - Гібридна
  - Медичне страхування
  labels:
    salary: []
  body: <div><span>doc2go — продуктова команда, що створює сервіс онлайн-запису для клінік і лабораторій. Щомісяця ним користуються понад пів мільйона людей. Шукаємо колегу, який допоможе нам випускати
    оновлення частіше та спокійніше.</span></div><div><br></div><div><b>Що потрібно робити:</b></div><div><span>- Тестувати вебзастосунок, мобільні клієнти та API</span></div><div><span>- Аналізувати вимоги
    й ставити незручні запитання до початку розробки</span></div><div><span>- Вести тестову документацію та підтримувати регресійний набір</span></div><div><span>- Відтворювати проблеми, про які повідомляє
    служба підтримки</span></div><div><span>- Брати участь у плануванні та підготовці релізів</span></div><div><br></div><div><b>Ми очікуємо:</b></div><div><span>- Від двох років комерційного досвіду в
    тестуванні</span></div><div><span>- Упевнену роботу з Postman, DevTools і SQL</span></div><div><span>- Розуміння клієнт-серверної архітектури</span></div><div><span>- Англійську на рівні читання документації</span></div><div><br></div><div><b>Ми
    пропонуємо:</b></div><div><span>- 24 дні оплачуваної відпустки та лікарняні</span></div><div><span>- Медичне страхування після випробувального терміну</span></div><div><span>- Компенсацію навчання й
    курсів англійської</span></div><div><span>- Офіс із генератором, резервним інтернетом та укриттям</span></div><div><br></div><div><span>Відбір складається з короткої розмови з рекрутеркою, технічної
    співбесіди та зустрічі з керівником продукту. Тестового завдання немає. Ми відповідаємо кожному кандидатові протягом тижня і радо розглядаємо резюме ветеранів та ветеранок. Розкажіть у відгуку про найцікавішу
    помилку, яку вам вдалося знайти.</span></div><div><br></div><div><b>Про команду:</b></div><div><span>У команді шість розробників, дизайнерка та двоє тестувальників. Працюємо двотижневими спринтами,
    а охочим допомагаємо перейти в автоматизацію.</span></div><div><br></div>
