import itertools

import pytest

from extractor.domain.loading import load_domain
from extractor.net import view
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


def test_a_large_store_is_cut_short_and_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(view, "MOST_VIEWED", 2)
    with (path := tmp_path / "net.html").open("wb") as stream:
        view.write_records_view(itertools.cycle(RECORDS), load_domain("jobs"), stream)
    html = path.read_text(encoding="utf-8")
    assert ("newest 2 records" in html, "Analyst" in html, "Game Developer" in html) == (True, True, False)
