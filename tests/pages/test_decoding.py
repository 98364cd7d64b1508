import bz2
import gzip
import lzma
import quopri
import random
from datetime import UTC, datetime

import pytest
from lxml import etree

from extractor.errors import PageError
from extractor.pages.dom import parse
from extractor.pages.limits import MAX_PAGE_BYTES
from extractor.pages.page import Page, as_page

CZECH = "<html><head>{}</head>\n<body><h1>Kuchař – Žďár</h1>\n</body></html>"


def text_of(data, **options):
    return Page.from_bytes(data, **options).content.decode()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: text.replace("<h1>", "\0<h1>\0").encode(),
        lambda text: text.encode() + b"\0" * 20,
        lambda text: gzip.compress(text.encode()),
        lambda text: bz2.compress(text.encode()),
        lambda text: lzma.compress(text.encode("utf-16")),
    ],
)
@pytest.mark.parametrize("declaration", ["", '<meta charset="utf-8">', '<meta charset="windows-1250">'])
def test_every_way_of_saving_gives_the_same_content(save, declaration):
    text = CZECH.format(declaration)
    assert text_of(save(text)) == text


@pytest.mark.parametrize(
    ("charset", "words"),
    [("gbk", "厨师招聘"), ("Big5", "廚師招聘"), ("windows-1250", "Kuchař Žďár"), ("WINDOWS-1251", "Повар")],
)
def test_declared_encodings(charset, words):
    declared = f'<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset={charset}"><p>{words}</p>'
    assert text_of(declared.encode(charset)) == declared
    assert text_of(f"<p>{words}".encode(charset), content_type=f"text/html; charset={charset}") == f"<p>{words}"


@pytest.mark.parametrize("name", ["a.html", "a.txt"])
@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_line_ends_make_no_difference_to_the_tree(name, line_end):
    trees = [parse(Page.from_bytes(b'<pre title="a%sb">c%sd</pre>' % (end, end), name)) for end in (b"\n", line_end)]
    assert etree.tostring(trees[0]) == etree.tostring(trees[1])


@pytest.mark.parametrize(
    ("charset", "words"),
    [
        ("cp1250", "Přijmeme kuchaře – Žďár nad Sázavou"),
        ("cp1251", "В ресторан требуется повар"),
        ("cp1252", "Köchin für die Großküche – 3.000 €"),
        ("gbk", "北京餐厅招聘厨师"),
        ("shift_jis", "レストランの調理スタッフを募集します"),
    ],
)
@pytest.mark.parametrize(
    ("start", "content_type"), [("<p>", None), ("<meta charset=UTF-8>", None), ("<p>", "text/html; charset=utf-8")]
)
def test_encodings_that_are_undeclared_or_called_utf8(charset, words, start, content_type):
    text = start + " ".join([words] * 6)
    assert text_of(text.encode(charset), content_type=content_type) == text


@pytest.mark.parametrize("start", ["<p>", "<meta charset=utf-8>", "<meta charset=iso-8859-1>"])
def test_a_stray_byte_does_not_change_a_pages_encoding(start):
    text = f"{start}Přijmeme kuchaře – Žďár nad Sázavou, 30 000 Kč"
    assert text_of(text.encode() + b" \xe9") == f"{text} \ufffd"


def test_what_was_pasted_from_windows_is_read_as_it_was_meant():
    assert text_of(b"<p>Pay: \xa330,000") == "<p>Pay: £30,000"
    assert text_of("<meta charset=utf-8>£9 ".encode() + b"we\x92re " * 30).endswith("£9 " + "we’re " * 30)


def test_a_saved_view_of_the_source_is_the_page_that_it_shows():
    rows = "".join(f'<tr><td class="line-content"><span>{line}</span>' for line in ("&lt;h1&gt;Cook", "&amp;amp; Co"))
    assert text_of(f'<body><div class="line-gutter-backdrop"></div><table>{rows}'.encode()) == "<h1>Cook\n&amp; Co"


def test_a_character_cut_in_half_costs_only_itself():
    assert text_of("<meta charset=utf-8><p>Žďár ".encode() + b"\xc5</p>") == "<meta charset=utf-8><p>Žďár \ufffd</p>"
    assert text_of("<meta charset=utf-8><p>Žďár €".encode()[:-1]) == "<meta charset=utf-8><p>Žďár \ufffd"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"%PDF-1.7\n", "is a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0", "is a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "is a picture"),
        (b"GIF89a\x01\0", "is a picture"),
        (b"PK\x03\x04word/", "office document"),
        (b"SQLite format 3\0", "is a database"),
        ("<p>Kuchař</p>".encode("utf-16-le"), "UTF-16 without a byte order mark"),
        (gzip.compress(CZECH.encode())[:-12], "cut short"),
    ],
)
def test_what_is_no_page_is_refused_with_its_cause(data, cause):
    with pytest.raises(PageError, match=rf"^a\.html: .*{cause}"):
        Page.from_bytes(data, "a.html")


def test_a_page_past_the_limit_is_refused_compressed_or_not(tmp_path):
    bomb = gzip.compress(b" " * 2**20) * 10_000
    with pytest.raises(PageError, match="larger than 32 MB"):
        Page.from_bytes(bomb)
    with (tmp_path / "big.html").open("wb") as file:
        file.truncate(MAX_PAGE_BYTES + 1)
    with pytest.raises(PageError, match="larger than 32 MB"):
        as_page(tmp_path / "big.html")


@pytest.mark.parametrize(
    ("name", "data", "media"),
    [
        ("a.TXT", b"Cook wanted <chef@lipa.example>", "text"),
        ("a.html.txt", b"<!DOCTYPE html><p>Cook", "html"),
        ("a.html", b"Cook", "html"),
        ("a.json.gz", gzip.compress(b"[]"), "json"),
        ("<stdin>", b' {"title": "<b>Cook</b>"}', "json"),
        ("<stdin>", b"[Urgent] Cook wanted\nMail <a@lipa.example>", "text"),
        ("<stdin>", b"Now hiring: <b>Cook</b>", "html"),
    ],
)
def test_media(name, data, media):
    assert Page.from_bytes(data, name).media == media


def test_rtf_is_read_as_text():
    page = Page.from_bytes(rb"{\rtf1\ansi\ansicpg1250{\fonttbl{\f0 Arial;}}\f0 {\b Kucha\'f8}\par Brno \u8364?}")
    assert (page.content.decode(), page.media) == ("Kuchař\nBrno €", "text")


def test_a_saved_page_knows_its_address_but_a_served_one_is_not_misled():
    data = b"<!DOCTYPE html>\n<!-- saved from url=(0027)https://jobs.example/7?a=b -->\n<html>"
    assert Page.from_bytes(data, url="https://other.example/").url == "https://jobs.example/7?a=b"
    assert Page.from_bytes(data, url="https://other.example/", content_type="text/html").url == "https://other.example/"
    assert Page.from_bytes(b"<!-- saved from url=(0014)about:internet --><html>").url is None


def mhtml(page):
    return (
        b"From: <Saved by Blink>\r\nDate: Thu, 5 Mar 2026 10:00:00 +0000\r\nMIME-Version: 1.0\r\n"
        b'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="--B"\r\n\r\n'
        b"----B\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n"
        b"Content-Location: https://jobs.example/7\r\n\r\n" + quopri.encodestring(page.encode()) + b"\r\n"
        b"----B\r\nContent-Type: text/html\r\n\r\n<p>An advert in a frame\r\n----B--\r\n"
    )


def test_mhtml_gives_its_main_page_address_and_date():
    page = Page.from_bytes(mhtml(CZECH), "a.mhtml")
    assert page == Page(CZECH.encode(), "a.mhtml", "https://jobs.example/7", datetime(2026, 3, 5, 10, tzinfo=UTC))


def test_mhtml_cut_inside_its_page_is_refused():
    with pytest.raises(PageError, match="cut short"):
        Page.from_bytes(mhtml(CZECH).partition(b"<body>")[0])


def test_damaged_input_is_a_sound_page_or_a_page_error():
    chance = random.Random(1)
    samples = [mhtml(CZECH), gzip.compress(CZECH.encode()), CZECH.encode("utf-16"), rb"{\rtf1\uc1 \u345?\'f8{\b x}}"]
    for _ in range(3000):
        data = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 4)):
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            text = text_of(bytes(data))
        except PageError:
            continue
        assert text.strip(" \n") and "\0" not in text


def test_python_pages(tmp_path):
    path = tmp_path / "kuchař v Brně.html"
    path.write_text("<p>Žďár", encoding="utf-16")
    assert {as_page(page).content.decode() for page in (path, "<p>Žďár", "<p>Žďár".encode())} == {"<p>Žďár"}
    assert as_page(as_page(path), url="https://jobs.example/").url == "https://jobs.example/"
    with pytest.raises(PageError, match=r"gone\.html: No such file"):
        as_page(tmp_path / "gone.html")


def test_void_elements_hold_nothing():
    tree = parse(as_page("<ul><li>a<wbr>b<li><picture><SOURCE srcset='x>y'><img></picture></ul>"))
    assert [element.tag for element in tree.xpath("//ul/li/* | //picture/*")] == ["wbr", "picture", "source", "img"]


@pytest.mark.parametrize(
    ("markup", "cause"),
    [("<i>a</i>" * 500_001, "500,000 elements"), (f"<p {' '.join(f'a{n}' for n in range(2001))}>", "2,000 attributes")],
    ids=["elements", "attributes"],
)
def test_limits_of_a_tree(markup, cause):
    with pytest.raises(PageError, match=cause):
        parse(as_page(markup))


def test_entities_are_never_expanded(tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    declared = f'<?xml version="1.0"?><!DOCTYPE html [<!ENTITY a "ha"><!ENTITY b SYSTEM "{secret.as_uri()}">]>'
    assert parse(as_page(f"{declared}<p>&a; &b;</p>")).findtext(".//p") == "&a; &b;"
