import gzip

from extractor.crawl.discover.sitemaps import pages_in, shape_of
from extractor.crawl.http.messages import Response
from extractor.errors import PageError

SITE = "https://board.example"


def read_sitemaps(files):
    found = pages_in(
        [f"{SITE}/index.xml"], lambda ask: Response(ask.url, 200, files[ask.url[len(SITE) :]]), lambda url: False
    )
    return [entry.cause if isinstance(entry, PageError) else entry for entry in found]


def test_sitemaps_may_be_nested_packed_and_circular():
    index = (
        b"<sitemapindex><sitemap><loc>/a.xml.gz</loc></sitemap><sitemap><loc>/index.xml</loc></sitemap></sitemapindex>"
    )
    pages = (
        b'\n<?xml version="1.0"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'
        b"<url><loc> https://board.example/j?a=1&amp;b=2 </loc><lastmod>2026-03-01</lastmod></url></urlset>"
    )
    assert read_sitemaps({"/index.xml": index, "/a.xml.gz": gzip.compress(pages)}) == [
        (f"{SITE}/j?a=1&b=2", "2026-03-01")
    ]


def test_a_sitemap_that_breaks_off_is_a_failure():
    *_, last = read_sitemaps({"/index.xml": b"<urlset><url><loc>/j/1</loc></url><url><loc>/j"})
    assert "broken sitemap" in last


def test_a_sitemap_reads_no_file(tmp_path):
    (tmp_path / "own.txt").write_text("private")
    doctype = f'<!DOCTYPE urlset [<!ENTITY x SYSTEM "{(tmp_path / "own.txt").as_uri()}">]>'
    assert read_sitemaps({"/index.xml": f"{doctype}<urlset><url><loc>/j/&x;</loc></url></urlset>".encode()}) == [
        (f"{SITE}/j/", "")
    ]


def test_shapes_tell_sections_apart():
    assert shape_of(f"{SITE}/jobs/12-cook") == shape_of(f"{SITE}/jobs/nurse?utm_source=x")
    assert len({shape_of(SITE + path) for path in ("/jobs/12", "/news/12", "/jobs/in/leeds", "/about")}) == 4


def test_a_sitemap_may_be_a_text_of_addresses():
    text = f"\ufeff{SITE}/j/1\r\n\r\n{SITE}/j/2\n".encode()
    assert read_sitemaps({"/index.xml": text}) == [(f"{SITE}/j/1", ""), (f"{SITE}/j/2", "")]


def test_an_ampersand_need_not_be_escaped():
    entries = b"<url><loc>/j?a=1&b=2</loc></url><url><loc><![CDATA[/j?c=1&d=2]]></loc></url>"
    found = read_sitemaps({"/index.xml": b"<urlset>%s</urlset>" % entries})
    assert found == [(f"{SITE}/j?a=1&b=2", ""), (f"{SITE}/j?c=1&d=2", "")]
