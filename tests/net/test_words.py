import random

import pytest

from extractor.net.text import segmentation
from extractor.net.text.article import plain_passages
from extractor.net.text.concepts import ConceptNet
from extractor.net.text.languages import language_of, languages
from tests.net.samples import ranked

# Each text names one thing twice, in two forms where the language has them.
TWO_FORMS = {
    "en": ("We sell a steam engine. The steam engines are in the shed.", "steam engine"),
    "de": ("Wir bauen die elektrische Maschine. Mit den elektrischen Maschinen ist es leicht.", "elektrische Maschine"),
    "fr": ("Nous avons une carte bancaire. Les cartes bancaires sont dans la boîte.", "carte bancaire"),
    "es": ("Tenemos un panel solar para la casa. Los paneles solares están en el tejado.", "panel solar"),
    "cs": ("Pracujeme s webovou aplikací. To je webová aplikace pro naše řidiče.", "webová aplikace"),
    "pl": ("Jeździmy wózkiem widłowym oraz autem. To jest wózek widłowy dla nas.", "wózek widłowy"),
    "ru": ("Мы занимаемся машинным обучением. Это машинное обучение для банков.", "машинное обучение"),
    "uk": ("Ми займаємося машинним навчанням. Це машинне навчання для банків і шкіл.", "машинне навчання"),
    "zh": ("我们负责机器学习的研究。你需要熟悉机器学习。", "机器学习"),
}


@pytest.mark.parametrize("code", TWO_FORMS)
def test_all_forms_of_a_phrase_are_one_concept_under_its_plain_name(code):
    text, name = TWO_FORMS[code]
    net = ConceptNet(ranked(text))
    assert language_of(text) == code
    assert net.sentences_of([concept.name for concept in net.concepts[:3]].index(name)) == [0, 1]


def test_a_paragraph_in_another_language_is_read_in_its_own():
    german = "Wir suchen für die Häuser und für die Gärten einen Maler, der mit uns in der Stadt arbeitet."
    corpus = ranked(f"{TWO_FORMS['en'][0]} " * 5 + f"\n\n{german}").corpus
    assert corpus.languages == ["en"]
    assert "haus" in corpus.lemmas[0]


def test_names_of_tools_stay_whole_and_addresses_are_no_concepts():
    text = "We use C++, C#, .NET, Node.js, CI/CD and Kubernetes in IT, at ann@a.example or https://a.example"
    names = {name for name, _ in ranked(text).concepts(0, 50, 1)}
    assert names == {"C++", "C#", ".NET", "Node.js", "CI/CD", "Kubernetes", "IT"}


def test_hyphens_and_composed_accents_make_no_difference():
    net = ConceptNet(
        ranked("We like real-time control. It is real time control. A café. The cafe\u0301."), min_weight=1
    )
    sentences = {concept.lemmas: net.sentences_of(number) for number, concept in enumerate(net.concepts)}
    assert sentences["real time control"] == [0, 1]
    assert sentences["café"] == [2, 3]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["Dr. Lee met J. Smith, e.g. at 3.30 p.m. on Monday.", "“Why?”", "Nobody knows!"]),
        ("en", ["the wing was tested .", "the flow was steady ."]),
        ("de", ["Am 3. März kommen ca. Zehn.", "Gut."]),
    ],
)
def test_sentences(code, expected):
    assert list(segmentation.sentences(" ".join(expected), languages()[code])) == expected


def test_wrapped_lines_are_joined_and_list_items_are_not():
    text = "Notice\n\nThe mill will be closed for the whole of the week after\r\nEaster, sadly.\n- flour\n- bran\n"
    assert [(passage.text, passage.heading) for passage in plain_passages(text)] == [
        ("Notice", True),
        ("The mill will be closed for the whole of the week after Easter, sadly.", False),
        ("flour", False),
        ("bran", False),
    ]


def test_any_text_is_cut_without_losing_a_letter():
    chooser = random.Random(1)
    pieces = [*"aZé.!?'’-&/+#9 。数据я_½İß", " ", "NET", "www.", "'s", "l'", "x" * 900]
    for _ in range(300):
        text = " ".join("".join(chooser.choices(pieces, k=30)).split())
        sentences = list(segmentation.sentences(text, languages()["en"]))
        tokens = [sentence[start:end] for sentence in sentences for start, end in segmentation.spans(sentence)]
        assert "".join(tokens) == text.replace(" ", "")
        assert all(1 <= weight <= 100 for _, weight in ranked(text).concepts(0, 5))
