language: uk
kind: none
template: |
  <!DOCTYPE html><html lang="uk"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Вакансію видалено | Працелад</title><meta property="og:title" content="Вакансію видалено"><meta property="og:site_name" content="Працелад"><link rel="stylesheet" href="https://pratselad.example/assets/main.css"></head>
  <body><a class="skip" href="#content">До змісту</a><nav class="navbar navbar-expand-lg"><a href="/" class="site-name"><img src="/assets/logo.svg" alt="" width="40" height="40">Працелад</a><ul class="navbar-nav"><li class="nav-item"><a href="/section/91">Знайти роботу</a></li><li class="nav-item"><a href="/section/106">Створити резюме</a></li><li class="nav-item"><a href="/section/58">Компанії</a></li><li class="nav-item"><a href="/section/45">Поради</a></li><li class="nav-item"><a href="/section/46">Увійти</a></li></ul></nav>
  <div class="container"><div class="row"><div class="col-lg-8" id="content"><div class="vacancy"><h1>Вакансію видалено</h1><div class="vacancy-description"><p>Роботодавець зняв оголошення № 904417 з публікації 23 грудня 2026 року. Якщо ви вже надіслали резюме, стан відгуку можна перевірити в особистому кабінеті.</p></div></div><h2>Спробуйте пошук за розділами</h2><ul class="vacancy-list"><li><a href="/robota/kyiv">Робота в Києві</a> <span>18 420 вакансій</span></li>
  <li><a href="/robota/lviv">Робота у Львові</a> <span>6 115 вакансій</span></li>
  <li><a href="/robota/remote">Дистанційна робота</a> <span>4 730 вакансій</span></li>
  <li><a href="/robota/part-time">Неповна зайнятість</a> <span>2 908 вакансій</span></li>
  <li><a href="/robota/students">Робота для студентів</a> <span>3 546 вакансій</span></li></ul><a href="/search">Повернутися до пошуку</a></div>
  <div class="col-lg-4"><div class="card"><div class="card-body"><h5 class="card-title">Нові вакансії на пошту</h5><p>Налаштуйте розсилку за посадою, містом і зарплатою.</p><ul class="list-unstyled"><li><a href="/section/77">Підписатися</a></li><li><a href="/section/78">Мої відгуки</a></li></ul></div></div></div></div></div>
  <footer class="py-4"><a href="/section/112">Конфіденційність</a> <a href="/section/36">Умови</a> <a href="/section/72">Мапа сайту</a> <a href="/section/59">Контакти</a> <small>© 2027 Працелад. Усі права захищено.</small></footer>
  <div class="notice-bottom"><p>Ми використовуємо cookie, щоб запам’ятати ваші налаштування.</p><button type="button">Прийняти</button></div><script src="/assets/site.js" defer></script></body></html>
pages: [{}]
