language: ru
kind: detail
template: |
  <!DOCTYPE html><html lang="ru"><head><meta charset="utf-8"><title>Вакансия {{ title }} в {{ gde }}, работа в компании {{ company }} — Трудоград</title></head><body class="b-page">
  <div class="b-top"><span class="b-top__region">Ваш город — Москва? <a href="#">Да</a> <a href="/regions">Выбрать другой</a></span><a href="/">Соискателям</a> <a href="/hr">Работодателям</a> <a href="/help">Помощь</a></div>
  <div class="b-head"><a class="b-head__logo" href="/">Трудоград</a><form><input placeholder="Профессия, должность или компания"><button>Найти</button></form><a href="/resume/new">Создать резюме</a> <a href="/login">Войти</a></div>
  <div class="b-layout"><div class="b-layout__col b-layout__col_wide"><div class="b-card"><div class="b-card__meta"><span>{{ date_posted }}</span> <span>№ {{ num }}</span> <span>214 просмотров</span></div><h1 class="b-card__h">{{ title }}</h1><div class="b-card__sum">{{ pay }}</div><div class="b-card__line">{{ line }}</div><div class="b-card__line"><i class="b-ico b-ico_pin"></i>{{ location }} <a href="#map" class="b-pseudo">Показать на карте</a></div>
  <div class="b-card__btns"><a class="b-btn b-btn_green" href="/respond">Откликнуться</a><a class="b-btn" href="#">Показать телефон</a></div><div class="b-card__note">Сейчас эту вакансию смотрят 3 человека</div>
  <div class="b-usertext"><!--[-->{{ body }}<!--]--></div>
  <div class="b-ask"><h2>Задайте вопрос работодателю</h2><p>Он получит его вместе с откликом</p><button>Где располагается место работы?</button><button>Какой график работы?</button><button>Вакансия открыта?</button></div></div>
  <h2>Похожие вакансии</h2>{% for a, b, c, d, e in [('Кладовщик','от 42 000 руб.','ООО «Северснаб»','Череповец','вчера'),('Повар в столовую','35 000 – 38 000 руб.','Комбинат питания № 4','Рыбинск','12 апреля'),('Водитель погрузчика (вахта)','до 95 000 руб.','Вахта-Ресурс','Новый Уренгой','9 апреля')] %}<div class="b-card b-card_small"><div class="b-card__meta"><span>{{ e }}</span></div><a class="b-card__h" href="/vacancy/4471{{ loop.index }}">{{ a }}</a><div class="b-card__sum">{{ b }}</div><div class="b-card__line">{{ c }}, {{ d }}</div></div>{% endfor %}</div>
  <div class="b-layout__col"><div class="b-org"><a class="b-org__name" href="/org/90412">{{ company }}</a><div class="b-org__ok">Проверенный работодатель</div><div>4,2 <a href="/org/90412/reviews">19 отзывов</a></div><div>На сайте с 3 марта 2016</div><a href="/org/90412/all">Ещё 5 вакансий</a></div><div class="b-promo"><b>Поднимите резюме в поиске</b><p>Всего 149 руб. в неделю</p></div></div></div>
  <div class="b-popup" hidden><h3>Войдите, чтобы откликнуться</h3><input placeholder="Телефон или почта"><button>Получить код</button></div>
  <div class="b-foot"><a href="/msk">Работа в Москве</a> <a href="/spb">Работа в Санкт-Петербурге</a> <a href="/vahta">Работа вахтой</a> <a href="/terms">Соглашение</a><p>© 2022 ООО «Трудоград». Сайт использует файлы cookie. 16+</p></div></body></html>
pages:
- title: Водитель категории Е на лесовоз
  company: Сухона-Лес
  gde: Тотьме
  location: Тотьма, Заводская улица, 7
  date_posted: 14 апреля 2022
  num: "4480127"
  pay: от 75 000 руб. в месяц на руки
  line: Опыт работы от 3 лет, полная занятость, сменный график
  body: <p><strong>Обязанности:</strong></p><ul><li>вывозка сортимента с делянок на нижний склад, плечо до 120 км;</li><li>погрузка и разгрузка гидроманипулятором;</li><li>ежедневный осмотр машины, мелкий ремонт в пути;</li><li>ведение путевых листов.</li></ul><p><strong>Требования:</strong></p><ul><li>права категорий С и Е, карта тахографа;</li><li>опыт езды по лесным дорогам и зимникам;</li><li>ответственность, отсутствие вредных привычек.</li></ul><p><strong>Условия:</strong></p><ul><li>оформление по ТК РФ с первого дня, выплаты два раза в месяц;</li><li>график 4 через 4, техника не старше пяти лет;</li><li>иногородним предоставляем общежитие;</li><li>спецодежда и медосмотр за счёт предприятия.</li></ul>
  labels:
    location: ["Тотьма, Заводская улица, 7", Тотьма]
    date_posted: [14 апреля 2022, "2022-04-14"]
    salary: [{min: 75000, max: null, currency: RUB, period: month}]
    employment_type: [полная занятость, "полная занятость, сменный график"]
- title: Медицинская сестра в процедурный кабинет
  company: ООО «Клиника на Соборной»
  gde: Кинешме
  location: Кинешма
  date_posted: сегодня, 09:41
  num: "4481950"
  pay: По договорённости
  line: Без опыта, частичная занятость
  body: В частный медицинский центр требуется медсестра на утренние часы, с 7:30 до 12:00. Можно совмещать с основной работой.<br><br>ЧТО НУЖНО ДЕЛАТЬ<br>— брать кровь у взрослых и детей вакуумными системами<br>— ставить капельницы и делать инъекции по назначению врача<br>— маркировать пробирки и передавать их курьеру лаборатории<br>— соблюдать санэпидрежим и вести журналы<br><br>МЫ ЖДЁМ<br>Диплом по специальности «Сестринское дело», действующий сертификат или аккредитацию, медкнижку. Рассмотрим выпускников колледжа, на первый месяц закрепим наставника.<br><br>У нас спокойный коллектив, новое оборудование и скидки на лечение для всей семьи. Звоните в будни, спросить Ларису Геннадьевну.
  labels:
    date_posted: ["сегодня, 09:41", сегодня]
    salary: []
    employment_type: [частичная занятость]
