language: ru
kind: listing
template: |
  <!DOCTYPE html><html lang="ru"><head><meta charset="utf-8"><title>Работа в Хабаровске — свежие вакансии на Амурдоске</title></head><body><div id="head"><a href="/">Амурдоска</a><a href="/add">Подать объявление</a><a href="/sign">Вход и регистрация</a><ul>{% for m in 'Авто Недвижимость Работа Услуги Электроника Дом Одежда Форум'.split() %}<li><a href="/dir/{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div><div id="crumbs"><a href="/">Хабаровск</a> / <a href="/rabota/">Работа</a> / Вакансии</div><h1>Вакансии в Хабаровске</h1><form class="filters"><label>Зарплата от <input> ₽</label>{% for m in ['Без опыта','Вахта','Подработка','Удалённо'] %}<label><input type="checkbox">{{m}}</label>{% endfor %}<button>Показать</button></form><span class="itemsCount">4 318 предложений</span><table class="dirTable"><tbody>{% for r in rows %}<tr class="ad-list-row"><td><div class="ad-item"><div class="ad-item__priceCell">{% if r.salary %}<span class="price-tag">{{r.salary}}</span>{% endif %}</div><div class="ad-item__content"><div class="ad-item__subject"><a class="adLink" href="{{r.url}}">{{r.title}}</a></div><div class="ad-item__note">{{r.company}}. {{r.location}}</div></div><div class="ad-item__info"><div class="date">{{r.date_posted}}</div><span class="views" title="Просмотры">{{loop.index*53+page*11}}</span><a class="star" href="#" title="Добавить в избранное"></a></div></div></td></tr>{% if loop.index==4 %}<tr><td><div class="subscr">Получайте новые вакансии на почту <a href="/subscribe">Подписаться</a></div></td></tr>{% endif %}{% endfor %}</tbody></table><div class="pager">{% for i in range(1,8) %}<a href="?page={{i}}">{{i}}</a> {% endfor %}</div><div id="foot"><a href="/help">Помощь</a> <a href="/rules">Правила</a> <a href="/adv">Реклама</a> © 2004–2022 Амурдоска</div></body></html>
pages:
- page: 1
  rows:
  - title: Кладовщик
    company: ООО "Востокснабторг"
    location: Улица Промышленная 12
    salary: 45 000 – 52 000 ₽
    date_posted: сегодня в 11:20
    url: /rabota/vacansii/97310038.html
    labels:
      salary:
      - min: 45000
        max: 52000
        currency: RUB
  - title: Водитель самосвала
    company: АО "Бурея-Карьер"
    location: Посёлок Корфовский
    salary: от 90 000 ₽
    date_posted: сегодня в 10:05
    url: /rabota/vacansii/97310078.html
    labels:
      salary:
      - min: 90000
        max: null
        currency: RUB
  - title: Администратор стоматологии
    company: ООО "Дентамур"
    location: Улица Ленина 44
    salary: 38 000 ₽
    date_posted: сегодня в 09:41
    url: /rabota/vacansii/97310120.html
    labels:
      salary:
      - min: 38000
        max: 38000
        currency: RUB
  - title: Повар горячего цеха
    company: ИП Ярцева Н.В.
    location: Амурский бульвар 17
    date_posted: вчера в 18:12
    url: /rabota/vacansii/97310153.html
  - title: Инженер ПТО
    company: ООО "Дальмостпроект-27"
    location: Улица Серышева 60
    salary: 70 000 – 85 000 ₽
    date_posted: вчера в 15:30
    url: /rabota/vacansii/97310188.html
    labels:
      salary:
      - min: 70000
        max: 85000
        currency: RUB
  - title: Продавец-кассир
    company: ООО "Кедровая лавка"
    location: Улица Краснореченская 92
    salary: от 34 000 ₽
    date_posted: вчера в 12:48
    url: /rabota/vacansii/97310225.html
    labels:
      salary:
      - min: 34000
        max: null
        currency: RUB
- page: 2
  rows:
  - title: Электромонтёр
    company: АО "Приамурсети"
    location: Улица Целинная 8
    salary: 55 000 – 60 000 ₽
    date_posted: 14 марта
    url: /rabota/vacansii/97310264.html
    labels:
      salary:
      - min: 55000
        max: 60000
        currency: RUB
  - title: Менеджер по продажам автозапчастей
    company: ООО "Тайгамоторс"
    location: Улица Воронежская 129
    salary: до 100 000 ₽
    date_posted: 14 марта
    url: /rabota/vacansii/97310305.html
    labels:
      salary:
      - min: null
        max: 100000
        currency: RUB
  - title: Уборщица
    company: ООО "Чистый берег"
    location: Улица Тихоокеанская 73
    salary: 22 000 ₽
    date_posted: 13 марта
    url: /rabota/vacansii/97310337.html
    labels:
      salary:
      - min: 22000
        max: 22000
        currency: RUB
  - title: Главный бухгалтер
    company: ООО "Рыбный терминал Ухта"
    location: Улица Фрунзе 22
    date_posted: 12 марта
    url: /rabota/vacansii/97310371.html
  - title: Воспитатель
    company: ЧДОУ "Тигрёнок"
    location: Улица Панькова 15
    salary: от 32 000 ₽
    date_posted: 11 марта
    url: /rabota/vacansii/97310407.html
    labels:
      salary:
      - min: 32000
        max: null
        currency: RUB
