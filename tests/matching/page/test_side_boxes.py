"""What stands beside a posting's text, and which of several true values is taken."""

import pytest

import extractor
from tests.matching.pages import BODY, NAV, html

ABOUT = (
    "<p>Heron Vale has baked bread in the same street since 1921, and now has eleven shops in three counties.</p>"
    "<p>The family still owns it, and gives a tenth of its profit to the schools and sports clubs of those towns.</p>"
)


def record_of(facts="", body=f"<div>{BODY}</div>", heading="Head Chef", title="Head Chef"):
    (record,) = extractor.extract(html(title, f"{NAV}<main><h1>{heading}</h1>{facts}<div>{body}</div></main>"))
    return record


@pytest.mark.parametrize(
    "box",
    [
        f"<section><h2>Company profile</h2>{ABOUT}</section>",
        f"<section><h2>About Heron Vale</h2>{ABOUT}</section>",
        f'<div class="employer-box">{ABOUT}</div>',
    ],
)
def test_a_box_about_the_employer_is_no_part_of_the_description(box):
    assert record_of(body=f"<div>{BODY}</div>{box}")["description"] == record_of()["description"]


def test_an_authors_own_words_about_the_employer_are_kept():
    assert "since 1921" in record_of(body=f"<div><h3>About us</h3>{ABOUT}{BODY}</div>")["description"]


def test_an_accordions_buttons_are_headings():
    folded = BODY.replace("<h3>", "<h3><button>").replace("</h3>", "</button></h3>")
    assert folded != BODY
    assert record_of(body=f"<div>{folded}</div>")["description"] == record_of()["description"]


def test_the_sites_place_is_preferred_to_a_line_of_the_text():
    body = f"<div>{BODY}<p><b>Other locations:</b> Leeds</p></div>"
    assert record_of("<ul><li>Oxbow Ltd</li><li>York</li></ul>", body)["location"] == "York"


def test_of_two_labelled_places_the_first_is_taken():
    facts = "<dl><dt>Primary location</dt><dd>York</dd><dt>Other locations</dt><dd>Leeds</dd></dl>"
    assert record_of(facts)["location"] == "York"


def test_a_label_that_only_starts_like_the_employers_is_not_its_label():
    assert "company" not in record_of("<dl><dt>Business unit:</dt><dd>Tissue Converting</dd></dl>")


def test_a_catalan_dot_does_not_part_a_name():
    assert record_of("<p>Empresa: Fundació Els Til·lers</p>")["company"] == "Fundació Els Til·lers"


def test_a_kind_of_employment_leaves_its_neighbour_to_be_the_place():
    record = record_of("<p>Permanent · Full-time · York</p>")
    assert (record["employment_type"], record["location"]) == ("FULL_TIME", "York")


def test_a_small_word_before_the_employers_link_is_no_part_of_the_title():
    assert record_of(heading='Head Chef у <a href="/company/oxbow">Oxbow</a>')["title"] == "Head Chef"


def test_a_short_month_after_its_particle_is_a_date():
    assert record_of("<p>Publicada <span>el 12 de dic</span></p>")["_text"]["date_posted"].endswith("12 de dic")


def test_pay_in_quotes_is_read():
    salary = record_of("<ul><li>Salari mensual brut des de '1600' fins a '1900'</li></ul>")["salary"]
    assert (salary["min"], salary["max"], salary["period"]) == (1600, 1900, "month")


def test_the_name_of_a_form_is_not_the_employer():
    body = (
        f'<div><p>Kelvo makes our kitchens safe. Kelvo checks are daily.</p>{BODY}</div><form data-name="Kelvo"></form>'
    )
    assert "company" not in record_of(body=body, title="Head Chef Kelvo")
