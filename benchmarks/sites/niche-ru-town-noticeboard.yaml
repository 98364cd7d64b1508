language: ru
kind: detail
template: |
  <html><head><meta http-equiv="content-type" content="text/html; charset=utf-8"><title>Требуется {{ title|lower }} - Вакансии - Доска объявлений - Верхневолжский Пятачок</title></head><body>
  <table width="100%" cellpadding="0" cellspacing="0"><tr><td class="shapka"><span style="font-size:22pt"><b>Верхневолжский Пятачок</b></span><br>бесплатные объявления района</td><td align="right">Четверг, 21.04.2011, 14:37<br>Вы вошли как <b>Гость</b> | <a href="/reg">Регистрация</a> | <a href="/login">Вход</a></td></tr></table>
  <table width="100%"><tr><td valign="top" width="190"><div class="blokZag">Разделы</div><div class="blokTel"><a href="/board/1">Продам</a> [1204]<br><a href="/board/2">Куплю</a> [133]<br><a href="/board/3">Вакансии</a> [87]<br><a href="/board/4">Ищу работу</a> [215]<br><a href="/board/5">Отдам даром</a> [40]</div><div class="blokZag">Наш опрос</div><div class="blokTel"><form>Какая у вас зарплата?<br><input type="radio">до 8 000 руб.<br><input type="radio">8 000 - 15 000 руб.<br><input type="radio">больше<br><input type="button" value="Ответить"></form></div><div class="blokZag">Статистика</div><div class="blokTel">Онлайн всего: <b>6</b><br>Гостей: <b>6</b></div></td>
  <td valign="top" style="padding:10px"><a href="/">Главная</a> » <a href="/board/">Объявления</a> » <a href="/board/3">Вакансии</a> &nbsp; [ <a href="/board/add">Добавить объявление</a> ]<hr>
  <table width="100%" cellpadding="4" class="obj"><tr><td><div class="objZag">Требуется {{ title|lower }}</div></td><td align="right" nowrap class="mel">{{ date_posted }}</td></tr>
  <tr><td colspan="2"><b>Организация:</b> {{ company }}<br><b>Населённый пункт:</b> {{ location }}<br><b>Оплата:</b> {{ pay }}<br><b>Занятость:</b> {{ employment_type }}<br><br>
  <!--[-->На базу отдыха на берегу озера нужен ответственный человек с мая по конец сентября. В хозяйстве 12 вёсельных лодок, 4 моторки и катамаран.<br><br>Выдавать и принимать лодки, следить чтобы отдыхающие надевали жилеты, заправлять и по мелочи чинить моторы, иногда вывозить рыбаков на утреннюю зорьку. Нужны права на маломерное судно и умение плавать. Знание рыбных мест приветствуется!!!<br><br>Проживание в отдельном домике, питание трёхразовое за наш счёт. Можно семейной паре, для жены найдётся работа в столовой. С вредными привычками просьба не беспокоить.<!--]--><br><br>
  <a href="/board/mail/3318">Написать автору</a> | <a href="/board/up/3318">Поднять за 30 руб. по SMS</a> | <a href="/board/abuse/3318">Пожаловаться</a></td></tr>
  <tr><td colspan="2" class="mel">Добавил: <a href="/u/412">petrovich58</a> | Контактное лицо: <u>Анатолий Петрович</u> | Просмотров: <u>264</u> | Размещено до: <u>18.05.2011</u> | Рейтинг: 0.0/0</td></tr></table>
  <p><b>Похожие объявления:</b></p><ul><li><a href="/board/3-3302">Требуется продавец в автолавку</a> - Пено, 9 000 руб. (15.04.2011)</li><li><a href="/board/3-3297">Рамщик на пилораму</a> - Селижарово, сдельно (14.04.2011)</li><li><a href="/board/3-3280">Сторож, сутки через трое</a> - Осташков (11.04.2011)</li></ul>
  Всего комментариев: <b>0</b><div align="center">Добавлять комментарии могут только зарегистрированные пользователи.</div></td></tr></table>
  <div align="center" class="mel">Администрация сайта не несёт ответственности за содержание объявлений. Пятачок © 2011</div></body></html>
pages:
- title: Лодочник-моторист
  company: ООО «Тихая заводь»
  location: д. Заплавье
  pay: 14 000 - 17 000 руб. в месяц
  employment_type: сезонная
  date_posted: 18.04.2011, 09:52
  labels: {title: [лодочник-моторист, Требуется лодочник-моторист], company: [ООО «Тихая заводь», Тихая заводь], location: [д. Заплавье, Заплавье], date_posted: ["18.04.2011, 09:52", "18.04.2011", "2011-04-18"], salary: [{min: 14000, max: 17000, currency: RUB, period: month}]}
