"""Unclosed and misnested markup gives the tree that a browser shows, and so the same records as tidy markup."""

import re

import pytest
from lxml import etree

import extractor
from extractor.pages.dom import parse, parse_element
from extractor.pages.page import as_page
from extractor.pages.text import block_text

AS_IN_A_BROWSER = [
    "<dl><dt>a<dt>b<dd>c<dd>d</dl>e",
    "<dl><dt><span>a<dd><span>b<dt>c<dd><p>d<dd>e</dl>f",
    "<dl><dt>a<dd><dl><dt>b<dd>c</dl><dt>d<dd>e</dl>f",
    "<dl><div><dt>a<dd>b</div><div><dt>c<dd>d</div></dl>e",
    "<ul><li><span>a<LI><span>b</ul>c",
    "<ul><li><div>a<li><div>b</ul>c",
    "<ul><li><div>a</li><li><div>b</li></ul>c",
    "<ul><li><div><ul><li>a</li></li></ul>b</div></li><li>c</ul>",
    "<ul><li>a</li><form>b</form><li>c</li></ul>",
    "<article><div>a</article><article><div>b</article>c",
    "<section><div>a<!-- </div> --><script>'</div>'</script></section><section title='</div>'>b</section>",
    "<table><tr><td><span>a<td><span>b<tr><td><div>c<th>d</table>e",
    "<table><tr><td><table><tr><td><span>a</table><td>b<tr><td>c</table>",
    "<p><span>a<p><span>b",
    "<p>a<section>b</section>c",
    "<h2>a</h3><div>b</div><h2>c</h3>d",
    "<h1>a<h2>b</h2>c",
    "<h1><p>a</p></h1>b",
    "<a href=1><table><tr><td>a</table></a>b",
    "<a href=1><span>a<a href=2>b</a>c",
    "<address>a<ul><li>b</ul>c</address>",
    "<button>a<button>b",
    "<div>a</br>b</div>",
]


def body_of(markup):
    body = parse(as_page(f"<body>{markup}"), mend=True)[1]
    return etree.tostring(body, method="c14n").decode().removeprefix("<body>").removesuffix("</body>")


def test_the_tree_is_that_of_chromium(tab):
    script = "markup => new DOMParser().parseFromString('<!DOCTYPE html><body>' + markup, 'text/html').body.innerHTML"
    for markup in AS_IN_A_BROWSER:
        theirs = re.sub("</?tbody>|<!--.*?-->", "", tab.evaluate(script, markup))
        ours = body_of(markup).replace("</br>", "")
        assert ours.replace("&lt;", "<").replace("&gt;", ">") == theirs.replace("&lt;", "<").replace("&gt;", ">")


@pytest.mark.parametrize("markup", ["<p><span><p>a</p><div>b</div></span></p>", "<li><div><li>a</li></div>b</li>"])
def test_what_the_author_closed_keeps_its_content(markup):
    assert body_of(markup) == markup


def test_a_stray_end_of_a_paragraph_parts_the_words():
    assert block_text(parse(as_page("<div>Cook</p>Brno</div>"), mend=True)[1]) == "Cook\nBrno"


def test_a_long_list_of_unclosed_rows_is_not_too_deep():
    assert len(parse(as_page("<ul>" + "<li><span>row" * 3_000 + "</ul>")).find("body/ul")) == 3_000


def test_a_piece_of_a_page_loses_the_attributes_past_the_limit():
    crowded = "<b " + " ".join(f'a{number}=">"' for number in range(100_000)) + ">"
    element = parse_element(f"<p>{crowded}one</b> {crowded}two</b></p>")
    assert [(len(child.attrib), child.text) for child in element] == [(2_000, "one"), (2_000, "two")]


JOBS = [("Cook", "Brno"), ("Welder", "Leeds"), ("Nurse", "Dublin"), ("Accountant", "Berlin"), ("Driver", "Prague")]


@pytest.mark.parametrize(
    ("around", "row"),
    [
        ("<ul>{}</ul>", "<li><div><h2><a href=/job/{0}>{1}</a></h2><span class=location>{2}</span></li>"),
        ("<main>{}</main>", "<article><div><h2><a href=/job/{0}>{1}</a></h3><p class=location>{2}</article>"),
        ("<table>{}</table>", "<tr><td><font><a href=/job/{0}>{1}</a><td class=location><font>{2}"),
        ("<dl>{}</dl>", "<div class=job><dt><a href=/job/{0}>{1}</a><dd class=location>{2}<dd>Full-time</div>"),
    ],
)
def test_careless_rows_give_their_records_with_and_without_rules(around, row):
    rows = "".join(row.format(number, *job) for number, job in enumerate(JOBS))
    page = f"<title>Jobs</title><h1>Open positions</h1>{around.format(rows)}<p>We answer within a week.</p>"
    for records in (extractor.extract(page), extractor.learn([page]).extract(page)):
        assert [(record["title"], record["location"]) for record in records] == JOBS
