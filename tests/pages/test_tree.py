"""Unclosed and misnested markup gives the tree that a browser shows, and so the same records as tidy markup."""

import random
import re

import pytest
from lxml import etree

import extractor
from extractor.pages import tree_text
from extractor.pages.dom import parse
from extractor.pages.page import as_page
from extractor.pages.text import block_text, flowing_text, line_text
from extractor.pages.tree import build_tree, xml_name
from tests.pages.test_clean import PIECES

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
    "<p><span><p>a</p><div>b</div></span></p>",
    "<b>a<p>b</b>c</p><div/>d",
    "<table>a<form><tr><td>b</form></table></body></html>c",
]


def body_of(markup):
    body = parse(as_page(f"<!DOCTYPE html><body>{markup}"))[1]
    return etree.tostring(body, method="c14n").decode().removeprefix("<body>").removesuffix("</body>")


def test_the_tree_is_that_of_chromium(tab):
    script = "markup => new DOMParser().parseFromString('<!DOCTYPE html><body>' + markup, 'text/html').body.innerHTML"
    for markup in AS_IN_A_BROWSER:
        theirs = re.sub("<!--.*?-->", "", tab.evaluate(script, markup))
        ours = body_of(markup).replace("</br>", "")
        assert ours.replace("&lt;", "<").replace("&gt;", ">") == theirs.replace("&lt;", "<").replace("&gt;", ">")


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("<p>a<template><b>b</b></template>", "<p>a<template></template></p>"),
        ("<div>x<template shadowrootmode=open><p>a</p></template></div>", "<div><p>a</p></div>"),
        (
            "<div><template shadowrootmode=closed><slot name=n></slot>:<slot>x</slot><slot name=m>c</slot></template>"
            "b<i slot=n>a</i></div>",
            '<div><i slot="n">a</i>:bc</div>',
        ),
        ("<noscript><p>a<template>b</template></noscript>", "<noscript><p>a<template></template></p></noscript>"),
        ("<fb:like @click=x xmlns=y>a<!-- -->b\x0bc</fb:like>", '<fb_like __click="x">ab c</fb_like>'),
        ("<svg><use xlink:href=#a /></svg>", '<svg><use xlink_href="#a"></use></svg>'),
    ],
)
def test_what_the_copy_holds(markup, shown):
    assert body_of(markup) == shown


def test_a_tracking_pixel_does_not_end_the_head():
    assert parse(as_page("<head><noscript><img src=x></noscript><title>Cook</title>")).findtext("head/title") == "Cook"


def test_empty_elements_of_xhtml_hold_nothing():
    page = as_page(
        '<?xml version="1.0"?><html><head><script src="a"/></head><body><i class="b"/>Cook<br/></body></html>'
    )
    assert [(each.tag, each.tail) for each in parse(page)[1]] == [("i", "Cook"), ("br", None)]


def test_invisible_characters_are_no_part_of_a_text():
    assert block_text(parse(as_page("<p>Pro&shy;duction \u200b Planner<p>\ufeff"))[1]) == "Production Planner"


@pytest.mark.parametrize("seed", range(40))
def test_the_tree_and_its_copy_have_the_same_elements_and_texts(seed):
    chance = random.Random(seed)
    pieces = [*PIECES, "\n", " ", "&shy;", "\x0c", "<select>", "</select>", "<template>", "</template>", "<noscript>"]
    page = as_page(
        "<body>" + "".join(chance.choice(pieces).replace("|", " ") + chance.choice(["", "w"]) for _ in range(90))
    )
    for element, copied in zip(build_tree(page).iter_elements(include_self=True), parse(page).iter(), strict=True):
        assert xml_name(element.tag) == copied.tag
        assert tree_text.line_text(element) == line_text(copied)
        assert tree_text.block_text(element) == block_text(copied)
        assert tree_text.flowing_text(element.xpath("node()")) == flowing_text(copied.xpath("node()"))


def test_a_stray_end_of_a_paragraph_parts_the_words():
    assert block_text(parse(as_page("<div>Cook</p>Brno</div>"))[1]) == "Cook\nBrno"


def test_a_long_list_of_unclosed_rows_is_not_too_deep():
    assert len(parse(as_page("<ul>" + "<li><span>row" * 3_000 + "</ul>")).find("body/ul")) == 3_000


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


def test_invisible_characters_are_left_out_with_and_without_rules():
    rows = "".join(
        f"<li><a href=/{n}>{job[:2]}&shy;{job[2:]}\u200b</a> <i>{place}</i>" for n, (job, place) in enumerate(JOBS)
    )
    page = f"<title>Jobs</title><h1>Open positions</h1><ul>{rows}</ul>"
    for records in (extractor.extract(page), extractor.learn([page]).extract(page)):
        assert [(record["title"], record["location"]) for record in records] == JOBS
