language: ru
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>Вакансия {{title}} в {{inn}} | Работа | Объявито</title><meta property="og:title" content="{{title}}"></head><body><div class="shapka"><ul>{% for m in ['Объявления','Магазины','Бизнес','Помощь','Вход и регистрация','Подать объявление','Авто','Недвижимость','Работа','Услуги'] %}<li><a href="/h{{loop.index}}">{{m}}</a></li>{% endfor %}</ul><form><select><option>Вакансии</option><option>Резюме</option></select><input placeholder="Поиск по объявлениям"><select><option>{{town}}</option><option>По всей России</option></select><button>Найти</button></form></div><div class="lot-page"><div class="kroshki"><a href="/g">Все объявления в {{inn}}</a> · <a href="/g/r">Работа</a> · <a href="/g/v">Вакансии</a> · <a href="/g/v/c">{{cat}}</a></div><div class="lot-view" itemscope itemtype="http://schema.org/Product"><div class="lot-left"><div class="zag-info"><h1><span itemprop="name">{{title}}</span></h1><div class="zag-meta"><div class="zag-meta-el">№ {{ref}}, размещено {{date_posted}}</div><div class="zag-meta-el"><a href="#">1482 (+36)</a></div></div><a href="#">Добавить в избранное</a><a href="#">Добавить заметку</a></div><div class="lot-block"><ul class="lot-params">{% for a,b in [('Сфера деятельности',cat),('График работы',employment_type),('Опыт работы',exp)] %}<li><span class="lot-params-l">{{a}}: </span>{{b}}</li>{% endfor %}</ul></div><div class="lot-block"><div class="lot-map"><span class="lot-map-l">Адрес:</span> <span>{{town}}, {{addr}}</span> <a>Посмотреть карту</a></div></div><div class="lot-block"><div class="lot-text" itemprop="description"><!--[-->{{body}}<!--]--></div></div><button>Пожаловаться</button><div class="pohozhie"><h2>Похожие объявления</h2>{% for a in ['Грузчик','Охранник','Курьер на авто','Уборщица','Разнорабочий','Повар'] %}<div class="pohozhie-el"><a href="/g/v/9{{loop.index}}">{{a}}</a><b>2{{loop.index}} 000 ₽</b><p>р-н Центральный</p><p>Вчера 1{{loop.index}}:20</p></div>{% endfor %}</div></div><div class="lot-right"><div class="cena"><span class="cena-val">{{pay}}</span></div><a class="button">Показать телефон <span>8 9XX XXX-XX-XX</span></a><a class="button">Откликнуться</a><div class="prodavec"><div class="prodavec-name"><a href="/user/a1/profile">{{company or 'Марина'}}</a></div><div>{{'Работодатель' if company else 'Частное лицо'}}</div><div>На Объявито с марта 2014</div>{% if company %}<div class="prodavec-l">Контактное лицо</div><div>Отдел кадров</div>{% endif %}</div></div></div></div><div class="podval">© Объявито — сайт объявлений. Использование сайта означает согласие с <a href="/u">пользовательским соглашением</a>.</div></body></html>
pages:
- title: Сварщик на полуавтомат
  company: ООО "УралМеталлКаркас"
  town: Челябинск
  inn: Челябинске
  addr: Троицкий тракт, 19
  ref: 1093347712
  cat: Производство, сырьё, с/х
  exp: более 3 лет
  employment_type: полный день
  date_posted: сегодня в 08:51
  pay: 45 000 ₽
  body: "<p>На завод металлоконструкций требуются сварщики 4-5 разряда.</p><p>ОБЯЗАННОСТИ:<br>сварка балок, колонн и ферм по чертежам, зачистка швов, сдача изделий ОТК.</p><p>ТРЕБОВАНИЯ:<br>удостоверение, умение читать чертежи, без вредных привычек. При приеме варим пробный образец.</p><p>УСЛОВИЯ:<br>теплый цех, пятидневка с 8 до 17, зарплата два раза в месяц без задержек. Спецодежду выдаем, есть душ и столовая, доставка служебным автобусом. Звонить в будни до 16 часов.</p>"
  labels: {company: ['ООО "УралМеталлКаркас"', УралМеталлКаркас], location: ["Челябинск, Троицкий тракт, 19", Челябинск], date_posted: ["сегодня в 08:51", сегодня], salary: [{min: 45000, max: 45000}, {min: 45000, max: 45000, period: month}]}
- title: Продавец в цветочный павильон
  town: Воронеж
  inn: Воронеже
  addr: ул. Лизюкова, 58
  ref: 1088120945
  cat: Продажи
  exp: не имеет значения
  employment_type: сменный график
  date_posted: 12 апреля в 19:07
  pay: Зарплата не указана
  body: "<p>Ищу продавца в небольшой павильон рядом с остановкой. Работа два через два с 8 до 21. Нужно принимать товар, ухаживать за срезкой, собирать простые букеты и работать с кассой. Если не умеете - научу, главное аккуратность и вежливость с покупателями. Оплата за выход плюс процент от выручки, подробности при встрече. Желательно проживание в Северном районе. На сообщения отвечаю редко, лучше звоните!!! Сетевой маркетинг и рекламу не предлагать.</p>"
  labels: {company: null, location: ["Воронеж, ул. Лизюкова, 58", Воронеж], date_posted: ["12 апреля в 19:07", 12 апреля], salary: []}
