import pytest

from extractor.domain.loading import load_domain
from extractor.matching.page.notices import says_closed, says_empty
from extractor.pages.page import as_page

JOBS = load_domain("jobs")
BODY = "<p>You will cook lunch for ninety children, and keep the kitchen clean and well stocked.</p>" * 6

NOTICES = """
en This role is closed.
en Sorry, this vacancy has now been withdrawn by the employer.
en We are no longer accepting applications for this position.
en The job you are looking for is no longer available. Browse our other jobs.
en Sorry, the job you wanted to apply for has been filled.
en The Pastry Chef position has been filled
en Thanks for your curiosity, but the application period has ended.
en We regret to inform you that this opportunity is no longer live
en This job expired on 3 December 2026.
en The closing date for this post has passed and we cannot take late forms.
en We've stopped recruiting for this role.
en This job isn't available anymore
en Status: Closed
de Diese Stelle ist leider bereits besetzt.
de Die Bewerbungsfrist ist abgelaufen.
fr Cette offre n'est plus disponible.
es Lo sentimos, esta oferta ya no está activa.
ca Aquesta oferta ja no està disponible
pt Esta vaga foi encerrada.
it Questo annuncio è scaduto.
nl Deze vacature is inmiddels vervuld.
cs Tato pozice je již obsazena.
sk Táto ponuka už nie je aktuálna.
pl Pracodawca zakończył zbieranie zgłoszeń na tę ofertę
ru Вакансия в архиве
uk На жаль, ця вакансія вже не актуальна.
bg Тази обява вече не е активна.
hr Ovaj oglas je istekao.
sr Овај конкурс је завршен.
sl Ta oglas ni več aktiven.
ro Acest anunț nu mai este disponibil.
hu Ez az álláshirdetés már nem elérhető.
el Η αγγελία έχει λήξει.
tr Bu ilan artık aktif değildir.
sv Tjänsten är tillsatt.
da Stillingen er desværre besat.
no Søknadsfristen har gått ut.
fi Hakuaika on päättynyt.
is Umsóknarfrestur er liðinn.
et See tööpakkumine on aegunud.
lv Šī vakance vairs nav aktīva.
lt Šis darbo skelbimas nebegalioja.
id Lowongan ini sudah ditutup.
ms Permohonan untuk jawatan ini telah ditutup.
vi Tin tuyển dụng này đã hết hạn.
th ตำแหน่งงานนี้ปิดรับสมัครแล้ว
ar هذه الوظيفة لم تعد متاحة
he המשרה כבר אוישה
fa این آگهی منقضی شده است
zh 很抱歉，该职位已下线
zh-Hant 此職缺已關閉
ja この求人の掲載は終了しました。
ko 마감된 채용공고입니다.
"""
OTHER_SENTENCES = """
en Applications will be reviewed until the position is filled.
en Interviews take place after applications have closed.
en Once we have enough replies, the vacancy is closed.
en Parking for this role is no longer available.
en Our old job app is no longer available.
en This position is filled with variety.
en This vacancy is not closed.
en This vacancy may be withdrawn at any time.
en Is this job no longer available?
en Applications for our summer school are closed.
en The office is closed on 24 December.
en Applications closed: 5 March 2031
en Closed
en Position to be filled
de Die Anzeige bleibt online, bis die Stelle besetzt ist.
de Die Stelle wird zum 1. März besetzt.
fr Les candidatures sont reçues jusqu'à ce que le poste soit pourvu.
es Hasta que la vacante esté cubierta.
ja 掲載終了日 2031/03/05
ja 採用が決まり次第、募集終了となります。
zh 招满后该职位将停止招聘
"""


def said(main, language="en", title="Pastry Chef"):
    markup = f'<html lang="{language}"><body><h1>{title}</h1><p>Leeds</p>{BODY}{main}</body></html>'
    return says_closed(as_page(markup), JOBS)


@pytest.mark.parametrize("line", NOTICES.strip().splitlines())
def test_a_notice_is_known_by_its_sense(line):
    language, sentence = line.split(" ", 1)
    assert said(f"<div>{sentence}</div>", language)


@pytest.mark.parametrize("line", OTHER_SENTENCES.strip().splitlines())
def test_a_sentence_with_the_same_words_is_no_notice(line):
    language, sentence = line.split(" ", 1)
    assert said(f"<div>{sentence}</div>", language) is None


@pytest.mark.parametrize(
    "markup",
    [
        "<p hidden>{}</p>",
        '<div style="display: none"><b>{}</b></div>',
        "<template><p>{}</p></template>",
        "<script>alert('{}')</script>",
        "<footer>{}</footer>",
        '<form><label><input type="radio">{}</label><select><option>{}</select></form>',
        '<a href="/report">{}</a>',
        '<div><div><a href="/1">Baker</a><p>{}</p></div><div><a href="/2">Waiter</a></div></div>',
    ],
)
def test_a_notice_that_is_unseen_or_of_another_job_is_none(markup):
    assert said(markup.replace("{}", "This job has expired")) is None


def test_a_notice_may_have_markup_or_be_a_badge():
    assert said('<p>This job has <b>expired</b>. <a href="/">See others</a></p>') == "This job has expired."
    assert said("<dl><dt>Status</dt><dd>Filled</dd></dl>") == "Filled"
    assert said("", title="Pastry Chef (closed)") == "closed"
    assert said("", title="Closed Circuit Operator") is None
    assert said("<table><tr><td>Sunday</td><td>Closed</td></tr></table>") is None


def test_only_a_shown_notice_says_that_a_list_is_empty():
    assert says_empty(as_page("<h1>Jobs</h1><p>No jobs found.</p>"), JOBS)
    assert not says_empty(as_page(f"<h1>Jobs</h1><p hidden>No jobs found.</p>{BODY}"), JOBS)
