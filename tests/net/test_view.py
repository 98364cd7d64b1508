import itertools

import pytest

from extractor.net.formats import write_net
from tests.net.samples import HEAT_PUMPS, RECORDS, SUBJECTS, net_of, page, texts_on

expect = pytest.importorskip("playwright.sync_api").expect

MARKUP = "<img src=x onerror=window.ran=1></script><script>window.ran=1</script>"


@pytest.fixture(scope="module")
def net():
    texts = [HEAT_PUMPS, *(" ".join(texts_on(subject, 4)) for subject in SUBJECTS)]
    return net_of(*(page(f"<p>{text}</p>", f"{number}.html") for number, text in enumerate(texts)), records=RECORDS)


@pytest.fixture
def show(tab, tmp_path):
    def show(net, format="html"):
        with (path := tmp_path / f"net.{format}").open("wb") as stream:
            write_net(net, stream, format)
        tab.goto(path.as_uri())
        tab.wait_for_selector(".node")
        return tab

    return show


def shown(tab):
    return set(tab.locator(".node text").all_text_contents())


@pytest.mark.parametrize("format", ["html", "xml"])
def test_the_heaviest_nodes_come_first_and_no_labels_overlap(show, net, format):
    tab = show(net, format)
    assert "heat pump" in shown(tab)
    boxes = tab.locator(".node text").evaluate_all(
        "labels => labels.map(label => label.getBoundingClientRect().toJSON())"
    )
    assert 10 <= len(boxes) < len(net.xpath("node[@weight]"))
    for a, b in itertools.combinations(boxes, 2):
        assert a["right"] <= b["left"] or b["right"] <= a["left"] or a["bottom"] <= b["top"] or b["bottom"] <= a["top"]


def test_a_click_brings_in_neighbours_and_filters_take_them_away(show, net):
    tab = show(net)
    before = shown(tab)
    tab.locator('.node[aria-label="heat pump"] circle:not(.halo)').click()
    assert shown(tab) > before
    assert tab.inner_text("#details h3") == "heat pump"
    tab.click("#restart")
    tab.fill("#least", "60")
    assert set() < shown(tab) <= set(net.xpath("node[@weight >= 60]/@label"))
    tab.fill("#least", "5")
    assert tab.locator(".edge").count()
    for chip in tab.locator("#relations button:visible").all():
        chip.click()
    assert not tab.locator(".edge").count()
    tab.click("#kinds button:has-text('Concept')")
    assert "heat pump" not in shown(tab)


def test_topics_lead_to_sentences_and_the_text_back_to_concepts(show, net):
    tab = show(net)
    tab.click("#topics [data-node='concept.heat-pump']")
    tab.click(".quote:has-text('Without wall insulation')")
    assert tab.inner_text(".found").startswith("Without wall insulation, the heat pump")
    tab.click(".found a:has-text('electricity bill')")
    assert tab.inner_text("#details h3") == "electricity bill"
    tab.click("[data-tab=summary]")
    assert "We had some tea." not in tab.inner_text("#summaries")
    tab.fill("#length", "1")
    assert "We had some tea." in tab.inner_text("#summaries")


@pytest.mark.parametrize("format", ["html", "xml"])
def test_scraped_text_stays_text(show, format):
    record = {
        "title": MARKUP,
        "company": MARKUP,
        "description": f"The mill {MARKUP}.",
        "url": "javascript:window.ran=1",
    }
    tab = show(net_of(records=[record]), format)
    tab.fill("#find", "onerror")
    for row in tab.locator("#matches .row").all():
        row.click()
    assert MARKUP in tab.inner_text("#matches")
    assert (tab.locator("img, a[href^=javascript]").count(), tab.evaluate("window.ran")) == (0, None)


def test_find_puts_an_exact_match_first_and_ignores_accents(show):
    skills = [["Django", "Google Cloud", "Go modules"]] * 3 + [["Go"]]
    tab = show(net_of(records=[{"title": "Cook", "location": "Plzeň", "skills": each} for each in skills]))
    tab.fill("#find", "go")
    labels = tab.locator("#matches [data-node^='skills.'] span")
    expect(labels).to_have_text(["Go", "Go modules", "Google Cloud", "Django"])
    tab.fill("#find", "PLZEN")
    expect(tab.locator("#matches .row")).to_have_text(["Plzeň"])


def test_a_node_has_an_address(show, net):
    tab = show(net)
    tab.click("#details [data-node='skills.sql']")
    tab.click("#details [data-node='company.quillon-ltd']")
    tab.evaluate("history.back()")
    expect(tab.locator("#details h3")).to_have_text("SQL")
    tab.reload()
    expect(tab.locator("#details h3")).to_have_text("SQL")


def test_on_a_phone_and_by_keyboard_the_details_come_into_view(show, net):
    tab = show(net)
    tab.set_viewport_size({"width": 360, "height": 640})
    tab.locator('.node[aria-label="heat pump"]').press("Enter")
    expect(tab.locator("#details h3")).to_be_in_viewport()
    expect(tab.locator("#details")).to_be_focused()
    tab.keyboard.press("Escape")
    expect(tab.locator('.node[aria-label="heat pump"]')).to_be_focused()


def test_a_closed_record_is_marked_and_a_code_is_shown_as_words(show):
    closed = RECORDS[0] | {"_status": "closed", "employment_type": "FULL_TIME"}
    tab = show(net_of(records=[closed, *RECORDS[1:]]))
    tab.click("#details [data-node='skills.python']")
    expect(tab.locator("#total")).to_have_text("2 job postings, 1 closed")
    expect(tab.locator("#records .row")).to_have_text(
        ["Game DeveloperMoss & Fern · Brno", "Data EngineerQuillon Ltd · Brnoclosed"]
    )
    tab.locator("#records .row").last.click()
    expect(tab.locator("#details header .mark")).to_have_text("closed")
    expect(tab.locator(".facts")).to_contain_text("Employment typeFull time")
