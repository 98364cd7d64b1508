language: ru
kind: none
template: |
  <!DOCTYPE html><html lang="ru"><head><meta charset="utf-8"><title>Каталог вакансий по профессиям и городам | Сменаград</title></head><body><header><a href="/">Сменаград</a><nav><a href="/search">Поиск работы</a> <a href="/cv/new">Создать резюме</a> <a href="/journal">Журнал</a> <a href="/hr">Работодателям</a></nav></header>
  <main><h1>Работа по профессиям</h1><form action="/search"><input name="q" placeholder="Должность или компания"><button>Найти</button></form><p class="letters"><a href="?l=a">А</a> <a href="?l=b">Б</a> <a href="?l=v">В</a> <a href="?l=g">Г</a> <a href="?l=d">Д</a></p><ul class="catalog">
  <li><a href="/vakansii/administrator">Администратор</a><span>4 120 вакансий</span><span>в среднем 52 000 ₽</span></li>
  <li><a href="/vakansii/buhgalter">Бухгалтер</a><span>3 871 вакансия</span><span>в среднем 68 000 ₽</span></li>
  <li><a href="/vakansii/voditel">Водитель</a><span>9 406 вакансий</span><span>в среднем 94 000 ₽</span></li>
  <li><a href="/vakansii/kladovshchik">Кладовщик</a><span>2 733 вакансии</span><span>в среднем 63 000 ₽</span></li>
  <li><a href="/vakansii/povar">Повар</a><span>5 018 вакансий</span><span>в среднем 66 000 ₽</span></li>
  <li><a href="/vakansii/svarshchik">Сварщик</a><span>2 290 вакансий</span><span>в среднем 118 000 ₽</span></li></ul>
  <h2>Работа в городах</h2><div class="cities"><a href="/moskva">Москва</a> <a href="/spb">Санкт-Петербург</a> <a href="/kazan">Казань</a> <a href="/novosibirsk">Новосибирск</a> <a href="/perm">Пермь</a></div><div class="seo"><p>Выберите профессию, чтобы посмотреть предложения прямых работодателей. В поиске можно указать зарплату, опыт и график: полный день, подработка, вахта или удалённая работа.</p></div></main><footer><a href="/about">О проекте</a> <a href="/privacy">Персональные данные</a> © 2014–2026</footer></body></html>
pages: [{}]
