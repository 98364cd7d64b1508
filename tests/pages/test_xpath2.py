import locale

import pytest

from extractor.pages.dom import parse_html
from extractor.pages.xpath2 import compile_xpath2


def test_results_are_elements_and_plain_values():
    tree = parse_html(b"<p id=a>one <b>two</b></p><p>three</p>")
    first = tree.find("body/p")
    assert compile_xpath2("b")(first, {}) == [first[0]]
    assert compile_xpath2("(@id, text(), upper-case(b), count(//p))")(first, {}) == ["a", "one ", "TWO", 2]
    assert compile_xpath2("$end ge $start")(None, {"end": "15:00", "start": "09:30"}) == [True]
    assert compile_xpath2("count($names)")(None, {"names": ["a", "b"]}) == [2]


@pytest.mark.parametrize(
    "expression",
    ["doc('a.xml')", "fn:doc-available('a.xml')", "//p[collection()]", "current-date()", "count(1 to 99999999999)"],
)
def test_what_reaches_outside_is_refused(expression):
    with pytest.raises(ValueError, match="is not allowed"):
        compile_xpath2(expression)


@pytest.mark.parametrize("expression", ["1 +", "unparsed-text('a')", "environment-variable('HOME')", "(" * 5000])
def test_a_mistake_is_a_value_error(expression):
    with pytest.raises(ValueError, match=r"\w"):
        compile_xpath2(expression)


def test_an_element_may_bear_a_refused_name():
    assert compile_xpath2("count(//to | //doc)")(parse_html(b"<to>x</to><doc>y</doc>"), {}) == [2]


def test_strings_compare_alike_in_every_locale():
    before = locale.setlocale(locale.LC_COLLATE)
    try:
        locale.setlocale(locale.LC_COLLATE, "C.UTF-8")
    except locale.Error:
        pytest.skip("needs the locale C.UTF-8")
    try:
        assert compile_xpath2("contains($text, 'ok'), compare($text, 'a')")(None, {"text": "Cook"}) == [True, -1]
    finally:
        locale.setlocale(locale.LC_COLLATE, before)
