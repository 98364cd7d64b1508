import pytest

from extractor.domain.loading import load_domain
from extractor.errors import UsageError
from extractor.net.articles import page_article
from extractor.net.search import search_passages, search_records
from extractor.net.text import evidence
from extractor.net.text.clusters import themes
from extractor.net.text.concepts import ConceptNet
from extractor.net.text.corpus import Corpus
from extractor.net.text.ranking import Ranking
from extractor.net.text.search import SemanticIndex
from extractor.net.text.summary import summary, weighted_sentences
from extractor.net.text.topics import topic_tree
from extractor.pages.dom import parse
from tests.net.samples import HEAT_PUMPS, RECORDS, SUBJECTS, page, ranked, texts_on


def links_of(net):
    return {(net.concepts[link.source].name, net.concepts[link.target].name): link.weight for link in net.links(100, 1)}


def test_the_subject_weighs_most():
    concepts = ranked(HEAT_PUMPS).concepts(0, 4)
    assert concepts[0] == ("heat pump", 100)
    assert {"wall insulation", "electricity bill"} <= dict(concepts).keys()


def test_a_text_has_the_same_concepts_in_any_company(monkeypatch):
    alone = ranked(HEAT_PUMPS).concepts(0, 8)
    monkeypatch.setattr(evidence, "BATCH_TOKENS", 100)
    assert ranked("", *texts_on("sea", 5), HEAT_PUMPS, "").concepts(6, 8) == alone


def test_a_long_text_is_judged_in_parts_and_names_each_concept_once(monkeypatch):
    monkeypatch.setattr(evidence, "PART_TOKENS", 50)
    names = [name.lower() for name, _ in ranked(HEAT_PUMPS * 3).concepts(0, 30, 1)]
    assert names[0] == "heat pump"
    assert len(names) == len(set(names))


def test_a_link_is_the_share_of_its_source():
    links = links_of(
        ConceptNet(ranked("The oven has a door.", "The oven is hot.", "I see an oven.", "It is an oven."), 9, 1)
    )
    assert (links["door", "oven"], links["oven", "door"]) == (100, 25)


def test_a_notice_that_every_text_repeats_does_not_lead_the_collection():
    notice = " Our privacy policy governs this message, and the privacy policy is in the drawer."
    net = ConceptNet(ranked(*(text + notice for text in texts_on("sea", 12))))
    assert "privacy policy" not in [concept.name for concept in net.concepts[:5]]


def test_the_tree_holds_each_concept_once_under_its_theme():
    net = ConceptNet(ranked(*texts_on("sea", 6), *texts_on("sky", 6)))

    def names(topic):
        return [net.concepts[topic.concept].name, *(name for each in topic.subtopics for name in names(each))]

    branches = [names(theme) for theme in topic_tree(net)]
    assert sorted(name for branch in branches for name in branch) == sorted(concept.name for concept in net.concepts)
    assert len(branches) < len(net.concepts) / 2
    assert all(len({name in SUBJECTS["sea"] for name in branch}) == 1 for branch in branches)


def test_a_summary_keeps_the_order_and_leaves_out_asides():
    ranking = ranked(HEAT_PUMPS)
    chosen = summary(ranking, 0)
    assert [each.number for each in chosen] == sorted(each.number for each in chosen)
    assert 2 <= len(chosen) <= 3
    assert all(each.weight >= 90 and "heat pump" in each.text.lower() for each in chosen)
    assert {each.text for each in weighted_sentences(ranking, 0)[-4:]} >= {"We had some tea.", "It rained on Tuesday."}


def test_a_summary_has_the_length_asked_for():
    ranking = ranked(HEAT_PUMPS * 2)
    assert len({each.text for each in summary(ranking, 0, sentences=6)}) == 6
    assert 15 < sum(len(each.text.split()) for each in summary(ranking, 0, words=30)) <= 30
    assert len(summary(ranking, 0, words=1)) == 1


def test_themes_are_counted_and_named():
    sizes = {"kitchen": 12, "sea": 9, "sky": 6}
    found = themes(ranked(*(text for subject, size in sizes.items() for text in texts_on(subject, size)), "Zebra."))
    assert [sorted(member for member, _ in theme.members) for theme in found] == [
        [*range(12)],
        [*range(12, 21)],
        [*range(21, 27)],
        [27],
    ]
    for theme, subject in zip(found, sizes, strict=False):
        assert all(name in SUBJECTS[subject] for name in theme.concepts[:3])


@pytest.mark.parametrize("count", [1, 2, 5, 12])
def test_the_number_of_themes_can_be_set(count):
    assert len(themes(ranked(*texts_on("sea", 6), *texts_on("sky", 6)), count)) == count


def test_more_themes_than_texts_are_refused():
    with pytest.raises(UsageError, match="3 themes"):
        themes(ranked("One oven.", "Two ovens."), 3)


def test_search_finds_a_text_through_a_linked_concept():
    texts = ["A physician treats patients in the clinic.", "The doctor sees patients at the clinic.", "Ships sail far."]
    index = SemanticIndex(ranked(*texts).corpus)
    hits = index.search("physicians")
    assert [hit.document for hit in hits] == [0, 1]
    assert set(hits[1].through) >= {"patients", "clinic"}
    assert index.search("volcano") == index.search("") == []


def test_search_prefers_the_word_itself_to_one_that_begins_alike():
    index = SemanticIndex(ranked("We need patience.", "A nurse washes the patients before their lunch.").corpus)
    assert index.search("patient")[0].document == 1


def test_a_title_leads_and_labelled_facts_trail():
    html = "<h1>Restored Mill</h1><dl><dt>Tenure</dt><dd>Freehold</dd></dl><p>It has a cellar and an orchard.</p>"
    names = [name for name, _ in Ranking(Corpus([page_article(page(html))])).concepts(0, 9, 1)]
    assert names[0] == "Restored Mill"
    assert names.index("Freehold") > names.index("orchard")
    assert "Tenure" not in names


def test_search_reads_the_query_in_the_language_of_the_texts():
    index = SemanticIndex(ranked("Hledáme kuchaře pro naše psy a kočky.", "Je to byt, který má okno.").corpus)
    assert [hit.document for hit in index.search("pes")] == [0]


def test_search_of_records_and_of_pages():
    assert search_records("physics", RECORDS, load_domain("jobs"))[0]["title"] == "Game Developer"
    filler = "".join(f"<p>{text}</p>" for text in texts_on("sea", 4))
    (best, *_) = search_passages("ovens", Corpus([page_article(page(f"{filler}<p>Bread comes from the oven.</p>"))]))
    assert (best["_passage"], best["_xpath"]) == ("Bread comes from the oven.", "/html/body/p[5]")


def test_navigation_is_left_out_and_each_passage_leads_back():
    html = page(
        """<title>Mills | Site</title><nav>Home</nav><div class="siteFooter">Imprint</div><p hidden>Gone</p>
        <ul><li><a href=a>Shop</a></li></ul><script>var x</script>
        <form><div class="has-sidebar"><h1>Mills</h1><x:y><p>A mill <a href=b>grinds</a> grain into flour.</p></x:y>
        <p>It needs wind.<br>Or water.</p></div></form>"""
    )
    article = page_article(html)
    texts = ["Mills", "A mill grinds grain into flour.", "It needs wind.", "Or water."]
    assert (article.title, [passage.text for passage in article.passages]) == ("Mills", texts)
    assert all(each.text in "".join(parse(html).xpath(each.xpath)[0].itertext()) for each in article.passages)
