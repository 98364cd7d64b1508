import random
import re

import pytest

from extractor.domain.loading import load_domain
from extractor.domain.patterns import parse_pattern
from extractor.matching.candidates.from_patterns import PatternSpans
from extractor.matching.page.text_tree import TextTree
from extractor.matching.page.tokens import Tokens
from extractor.pages.dom import parse
from extractor.pages.page import as_page
from tests.domain.helper import text_page


def spans_in(text):
    page = as_page(text) if text.startswith("<") else text_page(text)
    return PatternSpans(Tokens(TextTree(page, parse(page))), load_domain("contacts"))


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("will (speak | talk)", "She WILL talk, and will go", ["WILL talk"]),
        ("<Cap>{2,3}", "Ann Bo Cy", ["Ann Bo", "Ann Bo Cy", "Bo Cy"]),
        ("<Cap> ! @honorifics", "Dr Lee", ["Lee"]),
        ("<word> & @given_names", "table Susan", ["Susan"]),
        (r"/\d+ ?kg/i", "5 KG, 7 kgs", ["5 KG"]),
        ("(?<= room) <number> (?! a)", "room 12, room 14 a, hall 3", ["12"]),
        ('<word> ~ "-" ~ <word>', "co-op, stop - go", ["co-op"]),
        ("<start> <any>+ <end>", "one two\nthree     four", ["one two", "three", "four"]),
        ("at <time>", "at 3:30 pm, at 99", ["at 3:30 pm"]),
        ("$titled_name", "Prof. Okoro came", ["Prof. Okoro"]),
        ("<edge> <in b>+ <edge>", "<p>An <b>old mill</b>wheel</p>", ["old mill"]),
        ("main hall", "x " * 30 + "the main\nhall", ["main\nhall"]),
        ("main hall", "the main\nhall", []),
    ],
)
def test_matches(pattern, text, expected):
    spans = spans_in(text)
    shown = spans.tokens.document.text
    assert [shown[slice(*spans.tokens.stretch(span))] for span in sorted(spans.spans(pattern))] == expected


def test_decisions_are_matched_once_made():
    spans = spans_in("Ann, cook")
    assert spans.spans("<found person> , <word>") == []
    spans.decide("found", {"person": [(0, 1)]})
    assert spans.spans("<found person> , <word>") == [(0, 3)]


def random_pattern(rng, depth):
    if not depth:
        return rng.choice("abc")
    one, other = random_pattern(rng, depth - 1), random_pattern(rng, rng.randrange(depth))
    return rng.choice([f"{one} {other}", f"({one} | {other})", f"({one}){rng.choice(['?', '*', '+', '{2}', '{1,2}'])}"])


def test_agrees_with_regular_expressions():
    rng = random.Random(7)
    for _ in range(200):
        pattern, letters = random_pattern(rng, 3), "".join(rng.choices("abc", k=9))
        same = re.compile(pattern.replace(" ", ""))
        expected = [(i, j) for i in range(9) for j in range(i + 1, 10) if same.fullmatch(letters[i:j])]
        assert sorted(spans_in(" ".join(letters)).spans(pattern)) == expected, (pattern, letters)


def test_any_text_is_a_pattern_or_a_value_error():
    rng = random.Random(3)
    pieces = [*'()|&!?*+~{}<>"/$@\\ ,', "(?<=", "(?!", "<Cap>", "{1,2}", "{²}", "a", "é", "/[/", "/a/"]
    spans, parsed = spans_in("A a é, (a)"), 0
    for _ in range(5000):
        source = "".join(rng.choices(pieces, k=rng.randint(0, 7)))
        try:
            pattern = parse_pattern(source)
        except ValueError:
            continue
        if not list(pattern.names("named", "list")):
            parsed += 1
            assert all(0 <= first < end <= spans.tokens.count for first, end in spans.spans(source))
    assert parsed > 100
