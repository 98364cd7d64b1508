import pytest

from extractor.errors import ModelError
from extractor.net.frames.prototypes import Prototypes
from extractor.net.frames.reading import page_frames
from extractor.pages.dom import parse
from tests.net.samples import net_of, page, triples

FIGURE = """
prototypes:
  figure:
    is_a: block
    tags: figure
    without_slot: parts
    slots:
      caption: {from: figcaption, default: Untitled}
      size: {from: "@data-size", one_of: [small, large], default: small}
      width: {type: integer, from: img/@width, restr_by: "$value > 0"}
      label: {formula: "concat('Figure: ', $caption)"}
      picture: {type: frame, restr_by: image}
"""


def frames(html, kind, prototypes=()):
    root = page_frames(parse(page(html)), "https://mill.example/a/b.html", Prototypes(prototypes))
    return [frame for frame in root.walk() if frame.prototype.name == kind]


def yaml_file(tmp_path, text):
    (path := tmp_path / "mine.yaml").write_text(text)
    return [path]


def test_a_users_prototype_reaches_the_net(tmp_path):
    html = """<h1>Mills</h1><figure data-size=huge><img alt=Wheel width=-3><img alt=Second><figcaption>A wheel</figure>
        <figure data-size=large><img width=40></figure>"""
    mine = yaml_file(tmp_path, FIGURE)
    first, second = frames(html, "figure", mine)
    assert (first.get("size"), first.get("width"), len(first.slots["picture"])) == ("small", None, 1)
    assert (second.get("size"), second.get("width"), second.get("label")) == ("large", 40, "Figure: Untitled")
    expected = {
        ("Figure: A wheel", "PartOf", "Mills"),
        ("Wheel", "PartOf", "Figure: A wheel"),
        ("Figure: A wheel", "IsA", "figure"),
        ("figure", "IsA", "block"),
    }
    assert expected <= triples(net_of(html, prototypes=mine))
    assert not expected & triples(net_of(html))


def test_a_narrower_prototype_inherits_slots_and_procedures(tmp_path):
    mine = yaml_file(tmp_path, """prototypes: {question: {is_a: heading, when: "contains(., '?')"}}""")
    (question,) = frames("<h2>Why?</h2><p>Because.</p><h2>End</h2>", "question", mine)
    assert (question.get("level"), [part.get("text") for part in question.slots["parts"]]) == (2, ["Because."])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: {is_a: nothing}", "line 2: a: there is no prototype 'nothing'"),
        ("a: {is_a: b}\n  b: {is_a: a}", "in a circle"),
        ("a: {when: '[['}", "is no XPath"),
        ("a: {without_slot: x}", "inherits no slot 'x'"),
        ("a: {if_added: [launch]}", "launch"),
        ("a: {slots: {x: {type: frame, restr_by: y}}}", "no prototype 'y'"),
        ("a: {slots: {x: {one_of: [p], default: q}}}", "default"),
        ("a: {is_a: block, tags: p, slots: {x: {formula: $y}}}", "cannot be worked out"),
        ("a: {is_a: block, tags: p, slots: {x: {from: \"document('mine.yaml')\"}}}", "cannot be worked out"),
    ],
)
def test_mistakes_in_prototypes_are_named(tmp_path, text, message):
    with pytest.raises(ModelError, match=f"mine.yaml.*{message}"):
        frames("<p>x</p>", "a", yaml_file(tmp_path, f"prototypes:\n  {text}\n"))


def test_addresses_are_frames_of_their_own_kind():
    html = """<a href="../c?q=1#top">x</a><a href="ftp://ann:secret@files.example/pub/docs/a%20b.txt">y</a>
        <a href="mailto:ann@mill.example">z</a><a href="javascript:go()">w</a><a href="http://[">v</a>"""
    (http,), (ftp,), (mail,) = (frames(html, kind) for kind in ("http", "ftp", "mail"))
    assert [http.get(name) for name in ("server", "port", "path", "fragment")] == ["mill.example", 443, "/c", "top"]
    assert (ftp.get("server"), ftp.slots["directories"], ftp.get("file")) == (
        "files.example",
        ["pub", "docs"],
        "a b.txt",
    )
    assert "secret" not in str(ftp.slots)
    assert (mail.get("user"), mail.get("server")) == ("ann", "mill.example")
    assert not frames(html, "url")


def test_headings_nest_whatever_the_markup_around_them():
    net = net_of(
        """<title>T</title><div><h1>Mills</h1></div><div>Intro<h3>Sails</h3><p>Cloth.</p></div>
        <h2>Wheels</h2><ul><li>Oak<ol><li>Aged</li></ol></li></ul><footer><p>Bye</p></footer>"""
    )
    assert triples(net) >= {
        ("Mills", "PartOf", "T"),
        ("Intro", "PartOf", "Mills"),
        ("Sails", "PartOf", "Mills"),
        ("Cloth.", "PartOf", "Sails"),
        ("Mills", "ConsistOf", "Wheels"),
        ("List", "PartOf", "Wheels"),
        ("Oak", "MemberOf", "List"),
        ("List", "PartOf", "Oak"),
        ("Menu", "PartOf", "T"),
    }


def test_cells_take_their_headers_across_spans():
    net = net_of(
        """<table><tr><th rowspan=2>Mill<th colspan=2>Output<tr><th>Flour<th>Bran
        <tr><td>North<td rowspan=2>5<td>1<tr><td>South<td>2</table>
        <table><tr><th>Built<td>1820<tr><td>Owner:<td>Ann</table><dl><dt>Height:<dd>12 m</dl><p>Power: wind</p>"""
    )
    assert {(row, pair) for row, relation, pair in triples(net) if relation == "HasAttribute"} == {
        ("North", "Mill: North"),
        ("North", "Output / Flour: 5"),
        ("North", "Output / Bran: 1"),
        ("South", "Mill: South"),
        ("South", "Output / Flour: 5"),
        ("South", "Output / Bran: 2"),
        ("Built", "Built: 1820"),
        ("Owner:", "Owner: Ann"),
        ("List", "Height: 12 m"),
        ("page.html", "Power: wind"),
    }


def test_links_and_keywords():
    first = page(
        """<title>A</title><meta name=Keywords content="rye, spelt"><nav><a href="sub/b.html#x">Next</a></nav>
        <h1>Top</h1><p>See <a href="https://other.example">elsewhere</a> and <a href="#end">below</a></p>
        <div id=end><h1>End</h1></div>""",
        "site/a.html",
    )
    second = page("<title>B</title><p><a href='../a.html'>Back</a></p>", "site/sub/b.html")
    assert triples(net_of(first, second)) >= {
        ("A", "IsAbout", "rye"),
        ("A", "IsAbout", "spelt"),
        ("B", "PartOf", "Menu"),
        ("See elsewhere and below", "SeeAlso", "elsewhere"),
        ("End", "PartOf", "See elsewhere and below"),
        ("Back", "SeeAlso", "A"),
    }
