"""Signs that no markup names: a site's own name, menus, captions and the words around a title."""

import pytest

import extractor
from tests.matching.pages import BODY, JOBS, html

TOWNS = "".join(f'<a href="/in/{place}">{place}</a><br>' for _, _, place in JOBS)


def record_of(title, body):
    (record,) = extractor.extract(html(title, body))
    return record


def site(menu, header):
    return (
        f'<a href="/"><img src="/a.png" alt="Heron Vale"></a><div>{menu}</div>{header}<div>{BODY}</div>'
        "<div>© 2026 Heron Vale</div>"
    )


def test_an_employers_own_site_names_the_employer():
    page = site('<a href="/menu">Our food</a>', "<h1>Head Chef</h1><p>Location: York</p>")
    assert record_of("Head Chef | Heron Vale", page)["company"] == "Heron Vale"


def test_a_board_is_not_the_employer():
    page = site('<a href="/post">Post a job</a>', "<h1>Head Chef</h1><p>Location: York</p>")
    assert "company" not in record_of("Head Chef | Heron Vale", page)


def test_a_menu_of_towns_is_not_the_place():
    facts = "<table><tr><td>Hours:<td>Full-time<tr><td>Location:<td>Nether Oakby<tr><td>Posted:<td>3 May 2026</table>"
    page = f"<div>{TOWNS}</div><h1>Head Chef</h1><div>{BODY}</div>{facts}"
    assert record_of("Head Chef", page)["location"] == "Nether Oakby"


def test_a_label_may_stand_under_its_value():
    tiles = "<div><p>Nether Oakby</p><p>Location</p></div><div><p>Quillon</p><p>Employer</p></div>"
    record = record_of("Head Chef", f"<h1>Head Chef</h1><div>{tiles}</div><div>{BODY}</div>")
    assert (record["location"], record["company"]) == ("Nether Oakby", "Quillon")


@pytest.mark.parametrize("heading", ["Quillon Foods is hiring a Head Chef", "Head Chef at Quillon Foods"])
def test_a_heading_that_names_both(heading):
    record = record_of(heading, f"<h1>{heading}</h1><p>Location: York</p><div>{BODY}</div>")
    assert (record["title"], record["company"]) == ("Head Chef", "Quillon Foods")


def test_an_icon_called_today_is_no_date():
    icon = '<i class="material-icons">today</i> <span>12 days ago</span>'
    record = record_of("Head Chef", f"<h1>Head Chef</h1><p>{icon}</p><div>{BODY}</div>")
    assert record["_text"]["date_posted"] == "12 days ago"


def test_a_reference_is_no_range_of_rands():
    assert "salary" not in record_of("Head Chef", f"<h1>Head Chef</h1><p>R24-6309</p><div>{BODY}</div>")


def test_a_spanish_range_is_not_in_australian_dollars():
    record = record_of("Cocinero", f"<h1>Cocinero</h1><p>Sueldo: $7,000 a $8,500 MXN mensuales</p><div>{BODY}</div>")
    assert record["salary"] == {"min": 7000, "max": 8500, "currency": "MXN", "period": "month"}


def test_one_rows_tooltip_does_not_hide_the_others():
    rows = [f'<a href="/job/{n}">{title}</a> <span>{place}</span>' for n, (title, _, place) in enumerate(JOBS)]
    rows.append(
        '<a href="/job/9" title="Senior Electrician (m/f/d) for Night Shifts">Senior Electrician…</a> <span>Hull</span>'
    )
    page = html("Jobs", "<h1>Vacancies</h1>" + "".join(f'<div class="row">{row}</div>' for row in rows))
    assert [record["title"] for record in extractor.extract(page)][:5] == [title for title, _, _ in JOBS]


@pytest.mark.parametrize(("days", "is_posted"), [(range(20, 25), False), (range(24, 19, -1), True)])
def test_bare_dates_that_get_later_are_deadlines(days, is_posted):
    rows = "".join(
        f'<tr><td><a href="/job/{day}">{title}</a><td>{place}<td>{day}.07.2021'
        for day, (title, _, place) in zip(days, JOBS, strict=True)
    )
    records = extractor.extract(html("Jobs", f"<h1>Vacancies</h1><table>{rows}</table>"))
    assert ["date_posted" in record for record in records] == [is_posted] * 5


def test_a_plain_list_of_links_is_no_menu():
    titles = ["Staff Nurse", "Head Chef", "Cheese Grader", "Maths Teacher", "Delivery Driver", "Kiln Minder"]
    rows = "".join(f'<li><a href="/jobs/{n}-x">{title}</a></li>' for n, title in enumerate(titles))
    records = extractor.extract(html("Careers", f"<h1>Open positions</h1><ul>{rows}</ul>"))
    assert [record["title"] for record in records] == titles


def test_an_advert_among_the_rows_is_no_record():
    rows = [
        f'<h2><a href="/job/{n}">{t}</a></h2><p class="co">{c}</p><p class="at">{p}</p>'
        for n, (t, c, p) in enumerate(JOBS)
    ]
    rows.insert(2, '<h2><a href="/letter">Get these in your inbox</a></h2>')
    page = html("Jobs", "<h1>Vacancies</h1>" + "".join(f'<div class="row">{row}</div>' for row in rows))
    for records in extractor.extract(page), extractor.learn([page]).extract(page):
        assert [record["title"] for record in records] == [title for title, _, _ in JOBS]
