"""Rules that are learned from one page serve the site's other pages, which differ as real ones do."""

import json

import pytest

import extractor
from extractor.errors import LearningError
from extractor.rules.rules import Rules
from tests.matching.pages import BODY, INTRO, JOBS, NAV, NEEDS, OFFER, SIMILAR, declared, html
from tests.rules.xslt.test_export import assert_same_wordings

SHARE = '<div class="share"><a href="/mail">Send to a friend</a> <a href="/print">Print</a></div>'
WEEKLY = {"min": 600, "max": 700, "currency": "GBP", "period": "week"}


def posting(number=0, facts="", body=f'<div class="description">{BODY}</div>', head="", after=""):
    title, company, place = JOBS[number]
    return html(
        f"{title} - {company}",
        f'{NAV}<main><h1>{title}</h1><ul class="facts"><li class="employer">{company}</li>'
        f'<li class="location">{place}</li>{facts}</ul>{body}{after}</main>',
        head,
    )


def read(sample, page):
    (record,) = Rules.loads(extractor.learn([sample]).dumps()).extract(page)
    return record


@pytest.mark.parametrize(
    "pay",
    ["<li>£600 - £700 a week</li>", "<li><b>Weekly salary:</b> £600 - £700</li>", "<li>£600-700/week + tips</li>"],
)
def test_pay_that_the_sample_lacks_is_found(pay):
    assert read(posting(), posting(1, pay))["salary"] == WEEKLY


def test_a_kind_of_employment_that_the_sample_lacks_is_found():
    assert read(posting(), posting(1, "<li>Part-time</li>"))["employment_type"] == "PART_TIME"


def test_a_perk_is_not_taken_for_unseen_pay():
    body = f'<div class="description">{BODY}<ul><li>£500 a year learning budget</li></ul></div>'
    assert "salary" not in read(posting(), posting(1, body=body))


def test_the_pay_of_similar_jobs_is_not_taken_for_unseen_pay():
    unpaid = SIMILAR.replace("<span>£31,000 a year</span>", "")
    assert "salary" not in read(posting(after=unpaid), posting(1, after=SIMILAR))


def test_three_silent_samples_give_no_rule():
    assert "salary" not in extractor.learn([posting(number) for number in range(3)]).layouts[0].fields


def test_a_page_without_the_declared_data_gives_the_shown_value():
    shown = '<li class="posted">Posted 3 days ago</li>'
    sample = posting(0, shown, head=declared(title=JOBS[0][0], datePosted="2026-02-03"))
    assert read(sample, sample)["date_posted"] == "2026-02-03"
    assert "3 days ago" in read(sample, posting(1, shown))["_text"]["date_posted"]


def test_the_declared_period_completes_the_shown_pay():
    amount = {"currency": "GBP", "value": {"minValue": 600, "maxValue": 700, "unitText": "WEEK"}}
    page = posting(0, '<li class="salary">£600 - £700</li>', head=declared(title=JOBS[0][0], baseSalary=amount))
    assert read(page, page)["salary"] == WEEKLY


def test_a_day_of_update_in_the_place_of_the_day_of_posting_is_left_out():
    sample, updated = (
        posting(n, f"<li class='day'>{word} 3 May 2026</li>") for n, word in enumerate(["Posted", "Updated"])
    )
    assert read(sample, sample)["date_posted"] == "2026-05-03"
    assert "date_posted" not in read(sample, updated)


@pytest.mark.parametrize("label", ["Updated", "Closing date:"])
def test_another_day_in_a_row_is_left_out_also_when_exported(label):
    def page(labels):
        rows = (
            f'<li><a href="/job/{n}">{title}</a><p>{place}</p><p class="posted">{word} {n + 1} May 2026</p></li>'
            for n, ((title, _, place), word) in enumerate(zip(JOBS, labels, strict=True))
        )
        return html("Jobs", f"<h1>Vacancies</h1><ul>{''.join(rows)}</ul>")

    rules, mixed = extractor.learn([page([""] * 5)]), page(["", label, "", "", ""])
    assert ["date_posted" in record for record in rules.extract(mixed)] == [True, False, True, True, True]
    assert_same_wordings(rules, mixed)


def test_a_body_of_one_paragraph_grows_to_several():
    long = INTRO.replace(
        "</p>", " You will need two years of experience, and we offer a pension and flexible hours.</p>"
    )
    record = read(posting(body=long, after=SHARE), posting(1, body=INTRO + NEEDS + OFFER, after=SHARE))
    assert record["description"].startswith("We are looking for")
    assert record["description"].endswith("set aside for training.")


def test_a_body_of_bare_text_keeps_its_lines_whole_also_when_exported():
    lines = [
        "We are looking for a colleague who enjoys <b>careful</b> work and likes to help the people around them.",
        "You will need two years of experience in a similar role, and good spoken and written English.",
        "We offer 28 days of holiday, a pension plan and time set aside for training.",
    ]
    page = posting(body="<br>".join(lines), after=SHARE)
    assert read(page, page)["description"].split("\n") == [
        line.replace("<b>", "").replace("</b>", "") for line in lines
    ]
    assert_same_wordings(extractor.learn([page]), page)


def test_a_logo_is_no_landmark():
    def with_logo(number):
        company = JOBS[number][1]
        logo = f'<div><img src="/{number}.png" alt="{company}"></div><div><a href="/c/{number}">{company}</a></div>'
        return posting(number).replace(f'<li class="employer">{company}</li>', "").replace("</h1>", f"</h1>{logo}")

    assert JOBS[0][1] not in extractor.learn([with_logo(0)]).dumps()
    assert read(with_logo(0), with_logo(3))["company"] == JOBS[3][1]


def test_a_typed_part_is_found_wherever_it_stands_also_when_exported():
    kinds = ["Full-time", "Ward 4 · Part-time", "Full-time · Nights", "Dock · Days · Part-time", "Full-time"]
    rows = "".join(
        f'<li><h2><a href="/job/{n}">{title}</a></h2><p class="about">{place} · {kinds[n]}</p></li>'
        for n, (title, _, place) in enumerate(JOBS)
    )
    page = html("Jobs", f"<h1>Vacancies</h1><ul>{rows}</ul>")
    rules = extractor.learn([page])
    assert [each["_text"]["employment_type"] for each in rules.extract(page)] == ["Full-time", "Part-time"] * 2 + [
        "Full-time"
    ]
    assert_same_wordings(rules, page)


def test_a_class_of_one_page_does_not_name_the_record():
    def in_category(number, category):
        return posting(number).replace("<main>", f'<div class="{category}">').replace("</main>", "</div>")

    assert read(in_category(0, "nursing"), in_category(1, "transport"))["title"] == JOBS[1][0]


def test_data_with_an_unknown_title_is_read_though_the_page_is_an_empty_shell():
    def shell(title):
        job = {"title": title, "companyName": "Quillon Ltd", "location": "Leeds", "description": BODY}
        return html("Jobs", f'<div id="app"></div><script>window.state = {json.dumps({"job": job})}</script>')

    assert read(shell("Staff Nurse"), shell("Grants Paperwork Whiz"))["title"] == "Grants Paperwork Whiz"


def test_a_page_of_another_subject_gets_no_benefit_of_the_doubt():
    recipe = "<h1>Baker's scones</h1><p>Rub the butter into the flour, add the milk, and bake for twelve minutes.</p>"
    with pytest.raises(LearningError):
        extractor.learn([html("Scones", NAV + recipe)])


def test_a_labels_icon_finds_the_value_in_another_language():
    def facts(*labels):
        pairs = zip(("M1 2L3 4", "M5 6L7 8"), labels, ("Sales", "Master's degree"), strict=True)
        return "".join(f'<li><svg><path d="{d}"/></svg><b>{label}</b><p>{value}</p></li>' for d, label, value in pairs)

    page = posting(1, facts("Bereich", "Abschluss"))
    assert read(posting(0, facts("Department", "Education")), page)["education"] == "Master's degree"


def test_a_period_that_only_the_label_gives_is_kept():
    def paid(number, pay):
        return posting(number, f"<li><dl><dt>Hours</dt><dd>40</dd><dt>Weekly pay</dt><dd>{pay}</dd></dl></li>")

    pages = [paid(0, "£500 - £550"), paid(1, "£600 - £700")]
    assert read(*pages)["salary"] == WEEKLY


def test_a_value_is_found_by_its_label_across_a_colon_of_its_own():
    def facts(*pairs):
        return "".join(f"<li><span>{label}</span><span>:</span><span>{value}</span></li>" for label, value in pairs)

    sample = posting(0, facts(("Department", "Kitchen"), ("Posted", "2 March 2026")))
    assert "date_posted" not in read(sample, posting(1, facts(("Department", "Bar"), ("Closes", "9 March 2026"))))
    assert read(sample, posting(1, facts(("Posted", "3 March 2026"))))["date_posted"] == "2026-03-03"


def test_unseen_pay_is_found_among_other_values():
    assert read(posting(), posting(1, "<li>Remote in the UK · Nights · £600 - £700 a week</li>"))["salary"] == WEEKLY


def test_the_pay_in_a_list_that_the_sample_lacks_is_not_taken():
    card = '<ul><li><a href="/9"></a><h3>Baker</h3><span>£600 - £700 a week</span></li></ul>'
    assert "salary" not in read(posting(), posting(1, after=card))


def test_pay_that_a_page_withholds_in_other_words_is_no_drift():
    sample = posting(0, "<li>Salary: £600 - £700 a week</li>")
    assert "salary" not in read(sample, posting(1, "<li>Salary not disclosed</li>"))
