import random

import pytest
import turbohtml

from extractor.pages.embedded import attach_declared
from extractor.pages.page import as_page
from extractor.pages.tree import build_tree
from extractor.rules.queries import Query, Tree, body_of

FIRST_STEPS = [
    "p",
    "*[contains(@class, 'a')]",
    "div[@class='a b']",
    "div[contains(concat(' ', normalize-space(@class), ' '), ' a ')]",
    "span[@id='b']",
]
RESTS = ["", "/@class", "/text()", "//span", "/following-sibling::*[1]", "[2]", "/p[@id='b]'] | .//b", "/@id = 'b'"]


def markup(chance, depth=0):
    tag, word = chance.choice(["div", "p", "span", "b"]), chance.choice(["a", "a b", "ab", "A", "b"])
    inside = "".join(markup(chance, depth + 1) for _ in range(chance.randint(0, 3 - depth)))
    return f"<{tag} {chance.choice(['class', 'id'])}='{word}'>{chance.random()}{inside}</{tag}>"


@pytest.mark.parametrize("rest", RESTS)
def test_quicker_forms_find_what_the_xpath_finds(rest):
    chance, count = random.Random(1), 0
    for _ in range(60):
        root = build_tree(as_page(markup(chance) + markup(chance)))
        for xpath in (f".//{step}{rest}" for step in FIRST_STEPS):
            expected = turbohtml.XPath(xpath)(root)
            assert Query(xpath, "").find(root) == (expected if isinstance(expected, list) else [expected]), xpath
            count += bool(expected)
    assert count


POSTING = '{"@type": "JobPosting", "description": "%s"}'
LONG = "Cook well. " * 50


@pytest.mark.parametrize(
    "script",
    [
        POSTING % f"<p>A &amp; B</p><p>{LONG}</p>",
        "//<![CDATA[\n" + POSTING % f"<p>A &amp; B</p><p>{LONG}</p>" + "\n//]]>",
        "<!-- " + POSTING % f"&lt;p&gt;A &amp;amp; B&lt;/p&gt;{LONG}" + " -->",
        POSTING % f"&amp;lt;p&amp;gt;A &amp;amp;amp; B&amp;lt;/p&amp;gt;{LONG}",
        (POSTING % f"<p>A and B</p>{LONG}").replace('"', "&quot;").replace(" and ", " & "),
        (POSTING % f"A & B<br>{LONG}").replace('"JobPosting"', '["Thing", "https://schema.org/JobPosting"]'),
    ],
    ids=["plain", "CDATA", "escaped", "escaped twice", "all escaped", "two types"],
)
def test_json_ld_as_sites_write_it(script):
    page = as_page(f'<script type="application/ld+json">{script}</script>')
    xpath = "/html/head/json[@from='ld+json']/descendant-or-self::json[@type='JobPosting']/json[@key='description']"
    attach_declared(root := build_tree(page))
    for found in (Tree.of(page).find(xpath), root.xpath(xpath)):
        assert [body_of(each) for each in found] == [f"A & B\n{LONG.strip()}"]


def test_a_pasted_documents_title_is_not_in_the_text():
    pasted = "<html><title>Untitled</title><p>Cook well."
    script = f'<script type="application/ld+json">{POSTING % pasted}</script>'
    tree = Tree.of(as_page(f"<title>Cook</title>{script}<div>{pasted}</div>"))
    assert [body_of(each) for each in tree.find("//div | //json[@key='description']")] == ["Cook well."] * 2
    assert tree.title() == "Cook"


def test_data_that_is_handed_to_a_constructor():
    tree = Tree.of(as_page(f'<script>var job = new Board.Job({{"title": "Cook", "text": "{LONG}"}});</script>'))
    assert tree.find("/html/head/json[@from='job']/json[@key='title']/text()") == ["Cook"]
