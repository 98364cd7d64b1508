language: uk
kind: detail
template: |
  <!DOCTYPE html><html lang="uk"><head><meta charset="utf-8"><title>{{ title }} в {{ company }}, {{ location }} | Паяльня</title></head><body>
  <div class="b-shapka"><a class="logo" href="/">Паяльня</a><span class="moto">спільнота розробників заліза</span><ul><li><a href="/statti/">Статті</a></li><li><a href="/forum/">Форум</a></li><li><a href="/zarplaty/">Зарплати</a></li><li class="sel"><a href="/robota/">Робота</a></li><li><a href="/baraholka/">Барахолка</a></li></ul><a href="/vhid/">Вхід і реєстрація</a></div>
  <div class="g-row"><div class="g-8"><div class="krykhty"><a href="/robota/">Усі вакансії</a> / <a href="/robota/?k={{ id }}">{{ rubryka }}</a></div>
  <div class="b-zapys"><div class="sirym">{{ date_posted }} <span class="oko">{{ id % 900 }} переглядів</span></div>
  <h1>{{ title }} в&nbsp;<a href="/firmy/{{ id }}/">{{ company }}</a></h1>
  <div class="ryadok"><span class="ic ic-pin"></span>{{ location }}{% if pay %} &nbsp; <span class="zelenym">{{ pay }}</span>{% endif %}{% if employment_type %} &nbsp; <span class="ic ic-clock"></span>{{ employment_type }}{% endif %}</div>
  <!--[-->{{ body }}<!--]-->
  <a class="knopka" href="/vhid/?next={{ id }}">Відгукнутися</a> <a class="punktyr" href="#">Додати в обране</a>
  <div class="mitky">{% for t in tags %}<a href="/robota/?t={{ t }}">{{ t }}</a> {% endfor %}</div></div>
  <div class="b-komentari"><h3>Запитання до роботодавця</h3>{% for who, when, text in comments %}<div class="kom"><a href="/u/{{ who }}">{{ who }}</a> <span class="sirym">{{ when }}</span><p>{{ text }}</p><a href="#">Відповісти</a></div>{% else %}<p>Запитань поки немає.</p>{% endfor %}<p class="sirym">Коментувати можуть лише користувачі з підтвердженим профілем.</p></div></div>
  <div class="g-4"><div class="b-bik"><h4>Гарячі вакансії</h4><ul><li><a href="/robota/7710/">FPGA Engineer</a> в Сигма-Хвиля <span class="zelenym">$3500–5000</span>, Київ</li><li><a href="/robota/7698/">Hardware QA</a> в Lumen Yard, Львів</li><li><a href="/robota/7684/">Embedded Linux Developer</a> в Трембіта Лаб <span class="zelenym">до $4200</span>, віддалено</li></ul><a href="/robota/dodaty/">Розмістити вакансію за 900 грн</a></div><div class="b-bik"><h4>Події</h4><p>25 вересня, Харків: <a href="/podii/88/">вечір ремонту осцилографів</a></p></div><div class="b-bik">Щоп'ятниці надсилаємо дайджест. <a href="/daidzhest/">Підписатися</a></div></div></div>
  <div class="b-pidval">© 2011–2021 Паяльня. <a href="/pravyla/">Правила</a> <a href="/reklama/">Реклама</a></div></body></html>
pages:
- id: 7731
  rubryka: Вбудовані системи
  title: Middle Embedded Developer (STM32)
  company: Розумний Вулик
  location: Вінниця
  pay: $1800–2600
  employment_type: повна зайнятість
  date_posted: 7 вересня 2021
  tags: [C, FreeRTOS, NB-IoT]
  comments: [[taras_k, "8 вересня 2021, 10:14", "А на дистанційку не розглядаєте? І чи треба самому лізти до бджіл?"], [olha_hr, "8 вересня 2021, 11:02", "Стенди в лабораторії, тому лише офіс. Костюм видаємо :)"]]
  body: |
    <p>Ми робимо ваги й акустичні датчики для пасік. Наші пристрої стоять на 11&nbsp;000 вуликів у семи країнах і попереджають пасічника про роїння за два дні.</p>
    <h3>Необхідні навички</h3><p>— від 2 років комерційної розробки на C;<br>— розуміння режимів енергозбереження;<br>— уміння читати схеми й користуватися логічним аналізатором.</p>
    <h3>Обов'язки</h3><p>— прошивка нового покоління базової станції;<br>— тестове оснащення для виробництва;<br>— розбір пристроїв, що повернулися з поля.</p>
    <h3>Пропонуємо</h3><p>— 24 дні відпустки та оплачувані лікарняні;<br>— $300 на рік на книжки й конференції;<br>— мед у необмеженій кількості.</p>
  labels: {date_posted: [7 вересня 2021, "2021-09-07"], salary: [{min: 1800, max: 2600, currency: USD}]}
- id: 7745
  rubryka: Виробництво
  title: Монтажник радіоапаратури
  company: Контур
  location: Дрогобич
  pay: від 16 000 грн
  date_posted: 13 вересня 2021
  tags: [SMD, пайка]
  comments: []
  body: |
    <div>Шукаємо людину з твердою рукою в невелику майстерню гітарних педалей. Нас четверо, партії по 50–100 штук, майже все їде на експорт.<br><br>Треба паяти вивідні компоненти та 0603 під мікроскопом, збирати плати в корпуси й перевіряти за чеклістом. Диплом не цікавить, краще принесіть щось спаяне власноруч. Є нормальна витяжка, добрі станції та кіт.<br><br>Буває гучно, бо кожну педаль ми слухаємо.</div>
  labels: {date_posted: [13 вересня 2021, "2021-09-13"], salary: [{min: 16000, max: null, currency: UAH}]}
- id: 7752
  rubryka: Схемотехніка
  title: Інженер-трасувальник друкованих плат
  company: Northwick Instruments
  location: віддалено
  employment_type: часткова зайнятість
  date_posted: 15 вересня 2021
  tags: [KiCad, EMC]
  comments: [[dmytro_rf, "15 вересня 2021, 19:40", "Знову без вилки. За таке зараз просять від $25 на годину, якщо що."]]
  body: |
    <p><b>Про проєкт.</b> Портативний аналізатор якості води для комунальних лабораторій. Схема готова, потрібно вмістити її в корпус, удвічі менший за попередній.</p><ul><li>Шість шарів, чутлива аналогова частина поруч з імпульсним живленням</li><li>Підготовка файлів для заводу</li><li>Супровід випробувань на електромагнітну сумісність</li></ul><p>Раз на тиждень дзвінок англійською. До відгуку додайте знімки двох-трьох своїх плат.</p>
  labels: {date_posted: [15 вересня 2021, "2021-09-15"]}
