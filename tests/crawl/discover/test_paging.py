import gzip

import pytest

from extractor.crawl.discover.paging import Paging, paging_of
from extractor.crawl.discover.sitemaps import pages_in, shape_of
from extractor.crawl.http.messages import Response
from extractor.domain.loading import load_domain
from extractor.errors import PageError
from extractor.pages.page import Page

SITE = "https://board.example"


def paging(markup, path="/jobs", media="html"):
    return paging_of(Page(markup.encode(), "page", SITE + path, media=media), load_domain("jobs").lexicon)


@pytest.mark.parametrize(
    "markup",
    [
        '<link rel="next" href="?p=2">',
        '<a href="?p=2">Next page »</a>',
        '<a href="?p=2">Next 20</a>',
        '<a href="?p=2">下一页</a>',
        '<a href="?p=2">Další ›</a>',
        '<a href="?p=2">Вперёд</a>',
        '<a href="?p=2" aria-label="Nächste Seite"><svg></svg></a>',
        '<a href="?p=2"><img alt="Suivant"></a>',
        '<li class="pager-next"><a href="?p=2#top"><i></i></a></li>',
        '<a href="?p=2">›</a>',
        '<button data-url="?p=2">Load more jobs</button>',
        '<base href="/jobs"><a href="?p=2">Next</a>',
        '<a href="/news/7">Next</a> <a href="?p=2">Next</a>',
        '<a href="?p=2">Next</a> <a href="?p=9">»</a>',
    ],
)
def test_next_links(markup):
    assert paging(markup).next == [f"{SITE}/jobs?p=2"]


@pytest.mark.parametrize(
    "markup",
    [
        '<a href="/jobs/7">Next.js developer</a>',
        '<a href="?p=2" class="disabled">Next</a>',
        '<a href="#">Next</a>',
        '<a href="/about">More</a>',
        '<a href="https://other.example/tour">Next</a>',
        '<a href="?size=10">10</a> <a href="?size=20">20</a> <a href="?size=50">50</a>',
        '<a href="/archive/2024">2024</a> <a href="/archive/2025">2025</a>',
        '<a href="/ward/1">Ward 1</a> <a href="/ward/2">Ward 2</a>',
        '<a href="/topic/41-2/cook">2</a>',
        '<a href="http://[broken">Next</a>',
    ],
)
def test_other_links_are_no_paging(markup):
    found = paging(markup)
    assert found == Paging()


def test_numbered_pages():
    assert paging('<b>1</b> <a href="/jobs/page/3">3</a> <a href="/jobs/page/2">2</a>').numbered == {
        f"{SITE}/jobs/page/2": 2,
        f"{SITE}/jobs/page/3": 3,
    }
    assert len(paging('<a href="/list.php?n=2">2</a> <a href="/list.php?n=3">3</a>').numbered) == 2
    assert paging('<b>7</b> <a href="?from=140">[8]</a> <a href="?from=160">[9]</a>', "/jobs?from=120").numbered
    assert paging('<a href="?p=8"><i>Go to page</i> 8</a>', "/jobs?p=7").numbered == {f"{SITE}/jobs?p=8": 8}


def test_paging_by_script_is_noticed():
    assert paging("<button>Load more</button>").has_more_button
    assert paging('<a href="javascript:go(2)">2</a><a href="javascript:go(3)">3</a>').has_page_buttons
    assert paging('<nav aria-label="Pagination"><button>Next</button></nav>').has_page_buttons
    assert not paging("<button>Show more</button>" * 5).has_more_button
    assert paging("<button>Show more</button>" * 5 + "<button>See more jobs</button>").has_more_button


def test_json_lists_name_their_next_page():
    assert paging('{"items": [], "links": {"next": {"href": "?p=2"}}}', media="json").next == [f"{SITE}/jobs?p=2"]
    assert paging('{"items": [], "next": null}', media="json").next == []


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
