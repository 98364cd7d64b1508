"""What repair takes over from the old rules."""

import pytest

import extractor
from extractor.errors import LearningError
from extractor.rules.drift.repair import repair
from extractor.rules.learn.corrections import is_persons
from tests.rules.board import detail
from tests.rules.drift.test_drift_evidence import COOK, posting

SAMPLES = [detail(n) for n in (0, 2, 4)]


def moved(page):
    return page.replace('<p class="employer">', '<p class="company">')


def test_a_field_that_the_new_pages_do_not_state_keeps_its_rule():
    rules = extractor.learn(SAMPLES)
    repaired = repair(rules, [moved(detail(1))])
    assert repaired.layouts[0].fields["salary"] == rules.layouts[0].fields["salary"]
    assert repaired.extract(moved(detail(0))) == rules.extract(detail(0))
    assert not any(is_persons(layout, name) for layout in repaired.layouts for name in layout.fields)


def test_pages_of_the_old_kind_still_fit_after_one_field_moved():
    rules = extractor.learn(SAMPLES)
    assert repair(rules, [moved(detail(1))]).extract(detail(3)) == rules.extract(detail(3))


def test_a_value_that_only_the_old_markup_named_is_found_again():
    old = posting("Head Chef", "Zorvane", "Leeds", speaker="The firm")
    new = old.replace('"employer"', '"x1"')
    rules = extractor.learn([old])
    repaired = repair(rules, [new])
    assert repaired.extract(new) == rules.extract(old)
    assert not is_persons(repaired.layouts[0], "company")


def test_a_swap_stays_mended_when_another_field_moved_too():
    new = posting("Cleaner", "York", "Oxbow Ltd", speaker="Oxbow Ltd").replace("<dt>Posted</dt>", "<dt>Published</dt>")
    (record,) = repair(extractor.learn([posting(*COOK)]), [new]).extract(new)
    assert (record["company"], record["location"], record["date_posted"]) == ("Oxbow Ltd", "York", "2026-03-02")


def test_fields_that_are_swapped_on_only_some_pages_are_not_repaired():
    with pytest.raises(LearningError, match="company and location hold each other's values"):
        repair(
            extractor.learn([posting(*COOK)]),
            [posting("Cleaner", "York", "Oxbow Ltd", speaker="Oxbow Ltd"), posting(*COOK)],
        )


def test_a_second_repair_keeps_what_the_first_one_learned():
    rules, labels = extractor.learn(SAMPLES), ("Salary", "Pay", "Compensation")
    for label in labels[1:]:
        rules = repair(rules, [page.replace(">Salary<", f">{label}<") for page in SAMPLES])
    for label in labels:
        assert rules.extract(detail(0).replace(">Salary<", f">{label}<"))[0]["salary"]["min"] == 31000


def test_a_repair_for_some_pages_leaves_the_others_as_they_were():
    rules, unchanged = extractor.learn(SAMPLES), [detail(1), detail(3)]
    changed = [page.replace('<div class="text">', "").replace("</div></main>", "</main>") for page in SAMPLES]
    repaired = repair(rules, [*changed, *unchanged])
    assert list(map(repaired.extract, unchanged)) == list(map(rules.extract, unchanged))
    assert [repaired.extract(page)[0]["description"] for page in changed] == [
        rules.extract(page)[0]["description"] for page in SAMPLES
    ]
