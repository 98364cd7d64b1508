import json
import random
import subprocess
import sys
from urllib.parse import parse_qs

import pytest

import extractor
from extractor.crawl.discover.paging import paging_of
from extractor.crawl.discover.rows import ListPage
from extractor.crawl.http.messages import Request
from extractor.domain.loading import load_domain
from extractor.errors import UsageError
from extractor.pages.page import Page

SITE = "https://board.example"
LINKS = [f"{SITE}/offer/{number}" for number in range(101, 111)]
ROWS = "<ul>" + "".join(f'<li><a href="{link}">Cook</a> <p>30 positions</p></li>' for link in LINKS) + "</ul>"


def paging(markup, path="/jobs", above=""):
    page = Page(f"<main>{above}{ROWS}{markup}</main>".encode(), "page", SITE + path)
    return paging_of(ListPage(page, LINKS), load_domain("jobs").lexicon)


def of_data(data, request=None, headers=()):
    request = request or Request(f"{SITE}/api")
    page = Page(json.dumps(data).encode(), "page", request.url, media="json")
    return paging_of(ListPage(page), load_domain("jobs").lexicon, request, headers)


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
        '<a href="?p=2"><span>Show 10 more</span></a>',
        '<a href="?p=2"><span class="sr-only">Next page of results</span></a>',
        '<a href="?p=2">Weitere 20 Stellen anzeigen</a>',
        '<a href="?p=2">次の20件</a>',
        '<a href="?p=2">다음 페이지</a>',
        '<a href="?p=2">الصفحة التالية</a>',
        '<div class="pagination"><a href="?p=2">Ilandelayo</a></div>',
        """<button onclick="location.href='?p=2'">Next</button>""",
        '<button class="load-more" data-next-url="/jobs?p=2">Give me lots</button>',
        '<select onchange="go(this)"><option value="?p=1">1<option value="?p=2">2</select>',
        """<select aria-label="Page" onchange="location='?p=' + this.value"><option>1<option>2</select>""",
        '<form><select name="p"><option>1<option>2<option>3</select></form>',
        '<form class="pager"><button name="p" value="2">Next</button></form>',
        '<button data-url="?p=2">Load more jobs</button>',
        '<base href="/jobs"><a href="?p=2">Next</a>',
        '<a href="/news/7">Next</a> <a href="?p=2">Next</a>',
        '<a href="?p=2">Next</a> <a href="?p=9">»</a>',
    ],
)
def test_next_links(markup):
    assert [request.url for request in paging(markup).next] == [f"{SITE}/jobs?p=2"]


@pytest.mark.parametrize(
    "markup",
    [
        '<a href="/jobs/7">Next.js developer</a>',
        '<a href="?p=2" class="disabled">Next</a>',
        '<a href="#">Next</a>',
        '<a href="?p=2">Previous</a>',
        '<div class="calendar"><a href="?day=1">1</a> <a href="?day=2">2</a> <a href="?m=4">›</a></div>',
        '<form><select name="years"><option>1<option>2<option>3</select></form>',
        '<form><select name="per_page"><option>10<option>20</select></form>',
        '<form method="post" action="/apply"><input name="name"><button>Next</button></form>',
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
    assert not paging(markup).later


def test_numbered_pages():
    def later(*arguments):
        return [request.url.removeprefix(SITE) for request in paging(*arguments).later]

    assert later('<b>1</b> <a href="/jobs/page/3">3</a> <a href="/jobs/page/2">2</a>') == [
        "/jobs/page/2",
        "/jobs/page/3",
    ]
    assert (
        later('<p><b>7</b> <a href="?from=140">[8]</a> <a href="?from=160">[9]</a>', "/jobs?from=120")[0]
        == "/jobs?from=140"
    )
    assert later('<a href="?p=8"><i>Go to page</i> 8</a>', "/jobs?p=7") == ["/jobs?p=8"]


@pytest.mark.parametrize("seed", range(40))
def test_any_window_of_numbers_gives_the_next_page(seed):
    chance = random.Random(seed)
    last = chance.randint(2, 30)
    current = chance.choice([1, last, chance.randint(1, last)])
    address = chance.choice(["/blog?page={}", "/blog/page/{}/", "/blog/index_{}.html", "/blog?start={}0"])
    here = chance.choice(
        ["<b>{0}</b>", '<a class="active" href="{1}">{0}</a>', '<a aria-current="page" href="#">{0}</a>']
    )
    shown = sorted({1, last, *range(max(1, current - 2), min(last, current + 2) + 1)})
    items = [(here if n == current else '<a href="{1}">{0}</a>').format(n, address.format(n)) for n in shown]
    wrap = chance.choice(["{} ", "<li>{}</li>"])
    markup = f'<ul class="{chance.choice(["pagination", "x"])}">{"".join(map(wrap.format, items))}</ul>'
    found = extractor.next_pages(markup, url=SITE + address.format(current))
    assert found[:1] == ([SITE + address.format(current + 1)] if current < last else [])


def test_the_next_article_does_not_continue_a_list():
    assert extractor.next_pages('<a rel="next" href="/blog/pears">Next</a>', url=f"{SITE}/blog/apples") == []


def test_next_pages_needs_an_address_and_no_scrapy():
    with pytest.raises(UsageError, match="url="):
        extractor.next_pages('<a href="?page=2">Next</a>')
    script = f"""import sys, extractor
print(*extractor.next_pages('<a href="?page=2">Next</a>', url="{SITE}/"), "scrapy" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [f"{SITE}/?page=2", "False"]


@pytest.mark.parametrize(
    ("control", "event"),
    [
        ("""<b>1</b> <a href="javascript:__doPostBack('grid','Page$2')">2</a>""", ("grid", "Page$2")),
        ("""<a href="javascript:__doPostBack('grid','Page$Next')"><img src="r.gif"></a>""", ("grid", "Page$Next")),
        ("""<a href='javascript:Go(new WebForm_PostBackOptions("c$on", "", true))'>Next</a>""", ("c$on", "")),
    ],
)
def test_a_postback_sends_the_forms_state(control, event):
    (request,) = paging(
        f'<form method="post"><input type="hidden" name="__VIEWSTATE" value="a/+">{control}</form>'
    ).next
    sent = parse_qs(request.body.decode(), keep_blank_values=True)
    assert sent == {"__VIEWSTATE": ["a/+"], "__EVENTTARGET": [event[0]], "__EVENTARGUMENT": [event[1]]}


def test_paging_by_script_is_noticed():
    assert paging("<button>Load more</button>").has_button
    assert paging('<a href="javascript:go(2)">2</a><a href="javascript:go(3)">3</a>').has_button
    assert paging('<nav aria-label="Pagination"><button>Next</button></nav>').has_button
    assert paging("<button>Show more</button>" * 5 + "<button>See more jobs</button>").has_button
    assert not paging("<button>Show more</button>" * 5).has_button
    assert not paging("", above="<button>Show more</button>").has_button
    assert not paging('<button style="display: none">Load more</button>').has_button
    assert not paging('<div class="carousel"><button>Next</button></div>').has_button


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("<p>25 jobs</p>", 25),
        ("<h1>25 Nurse jobs in Leeds</h1>", 25),
        ("<p>We found <b>1,204</b> open positions</p>", 1204),
        ("<h2>Jobs (25)</h2>", 25),
        ("<p>1–10 of 45</p>", 45),
        ("<p>Showing 11 to 20 of 45 entries</p>", 45),
        ("<p>Showing the newest 10 of 16 jobs</p>", 16),
        ("<p>Treffer 1 bis 10 von 1.045</p>", 1045),
        ("<p>Znaleziono ofert: 45</p>", 45),
        ("<p>Найдено 1 045 вакансий</p>", 1045),
        ("<p>45件中 1～10件を表示</p>", 45),
        ("<p>共 45 条记录</p>", 45),
        ("<p>총 45건</p>", 45),
        ("<p>تم العثور على ٤٥ وظيفة</p>", 45),
        ("<p>We created 200 jobs last year.</p>", None),
        ("<p>200 jobs created</p>", None),
        ("<p>50 results per page</p>", None),
        ('<p><a href="/leeds">120 jobs</a></p>', None),
        ("<p hidden>99 jobs</p>", None),
        ("<aside>300 jobs</aside>", None),
        ("<p>Open days: 1-10 May 2027</p>", None),
    ],
)
def test_stated_totals(line, total):
    assert paging("", above=line).total == total


def test_a_count_of_pages_says_whether_there_is_more():
    assert [paging(f"<p>Page {number} of 3</p>").says_more for number in (1, 3)] == [True, False]


TEN = [{"title": "Cook"}] * 10


@pytest.mark.parametrize(
    ("data", "query", "following"),
    [
        ({"items": TEN, "links": {"next": {"href": "?p=2"}}}, "", "?p=2"),
        ({"items": TEN, "links": [{"rel": "next", "href": "/api?p=2"}]}, "", "?p=2"),
        ({"items": TEN, "offset": 0, "totalFound": 25}, "?q=a+b", "?q=a+b&offset=10"),
        ({"items": TEN, "meta": {"total": 25}}, "?skip=10", "?skip=20"),
        ({"items": TEN, "page": 0, "totalPages": 3}, "", "?page=1"),
        ({"items": TEN, "nextPageToken": "a/b"}, "", "?pageToken=a%2Fb"),
        ({"items": TEN, "pageInfo": {"hasNextPage": True, "endCursor": "c"}}, "?after=b", "?after=c"),
        (
            {"items": [{"Total": 25, "list": TEN}], "hasMore": False},
            "?f=a;limit=10,offset=0",
            "?f=a;limit=10,offset=10",
        ),
        ({"items": TEN, "total": 10}, "", None),
        ({"items": TEN, "total": 20}, "?offset=10", None),
        ({"items": TEN, "hasMore": False, "cursor": "c"}, "", None),
    ],
)
def test_json_lists(data, query, following):
    found = of_data(data, Request(f"{SITE}/api{query}"))
    assert [each.url for each in found.next or found.guesses][:1] == ([f"{SITE}/api{following}"] if following else [])


def test_a_posted_list_goes_on_in_its_body():
    request = Request.post_json(f"{SITE}/api", {"query": "q", "variables": {"first": 10, "after": None}})
    (following,) = of_data({"data": {"nodes": TEN, "endCursor": "c"}}, request).guesses
    assert json.loads(following.body) == {"query": "q", "variables": {"first": 10, "after": "c"}}


def test_headers_name_the_next_page_and_the_total():
    links = ("Link", '</api?page=1>; rel="prev", </api?page=3>; title="x"; rel="next"')
    found = of_data(TEN, headers=(links, ("X-Total-Count", "45")))
    assert (found.next[0].url, found.total) == (f"{SITE}/api?page=3", 45)
