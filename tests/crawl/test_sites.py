"""The ways in which sites lay out their lists."""

import itertools
import json
import re
import shutil
from functools import partial
from importlib.util import find_spec

import pytest

from extractor.crawl.discover.pagers.buttons import button_in
from extractor.crawl.discover.paging import next_pages
from extractor.crawl.http.fetcher import Fetcher
from extractor.crawl.http.messages import Request
from extractor.crawl.http.scope import Access
from extractor.crawl.options import Options
from extractor.domain.loading import load_domain
from tests.crawl.server import Reply, redirect


def sitemap(site, numbers, others=()):
    urls = [*map(site.board.path, numbers), *others]
    body = "".join(f"<url><loc>{site.server.url}{url}</loc><lastmod>2026-03-01</lastmod></url>" for url in urls)
    return Reply(
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{body}</urlset>',
        200,
        {"Content-Type": "text/xml"},
    )


def test_numbered_pages_without_a_next_link(site):
    site.board.per_page = 3
    site.board.add(9)
    site.server.default = lambda seen: (
        re.sub(r"<a [^>]*>Next</a>", "", site.board.page(seen.path) or "") or Reply("", 404)
    )
    assert (site.crawl().exit_code, len(site.records())) == (0, 21)


def test_page_links_with_a_token_that_changes(site):
    site.board.per_page, tokens = 3, itertools.count(1)
    site.server.replies["/jobs?*"] = lambda seen: site.board.page(seen.path).replace(
        "?page", f"?t=x{next(tokens)}&page"
    )
    assert (site.crawl().exit_code, len(site.records())) == (0, 12)
    assert site.crawl().requests <= 12 + 7


def test_a_list_that_goes_on_by_script_closes_only_what_is_gone(site):
    site.server.replies["/jobs?*"] = lambda seen: site.board.listing(1, pager="<button>Load more</button>")
    outcome = site.crawl()
    assert (outcome.exit_code, "--render" in outcome.partial) == (1, True)
    site.board.add(5)
    del site.board.jobs[1012]
    assert [site.next_day().closed for _ in range(3)] == [1, 0, 0]


@pytest.mark.parametrize("past_the_end", ["first page", "last page", "no results", "not found"])
def test_a_next_link_that_never_ends(site, past_the_end):
    def listing(seen):
        asked = int(seen.path.partition("=")[2] or 1)
        if asked > 3 and past_the_end == "not found":
            return Reply("", 404)
        shown = asked if asked <= 3 else {"first page": 1, "last page": 3}.get(past_the_end, asked)
        return site.board.listing(shown, pager=f'<a href="/jobs?page={asked + 1}">Next</a>')

    site.server.replies["/jobs?*"] = listing
    assert (site.crawl().exit_code, len(site.records())) == (0, 12)
    assert len(site.server.log) < 22
    site.board.jobs[1001].is_listed = False
    assert site.next_day().closed == 0
    site.board.next_day(13)
    assert site.next_day().closed == 1


def test_an_endless_calendar_with_ever_new_links(site):
    months = (f"{year}-{month:02}" for year in itertools.count(2026) for month in range(1, 13))

    def calendar(seen):
        site.board.link_suffix = f"?month={(month := next(months))}"
        return site.board.listing(1, pager=f'<a rel="next" href="/jobs?month={month}">Next month</a>')

    site.server.replies["/jobs?*"] = calendar
    assert (site.crawl().exit_code, len(site.records())) == (0, 5)


@pytest.mark.parametrize("start", ["/", "/sitemap.xml"])
def test_a_site_with_only_a_sitemap(site, start):
    def publish():
        site.server.replies["/sitemap.xml"] = sitemap(site, site.board.jobs, ["/about", "/news/1", "/news/2"])

    site.server.replies |= {"/jobs": Reply("", 404), "/news/1": "<h1>We moved offices</h1><p>Come and see us.</p>"}
    publish()
    assert site.crawl(site.server.url + start).exit_code == 0
    assert {record["title"] for record in site.records().values()} == {job.title for job in site.board.jobs.values()}
    del site.board.jobs[1001]  # the sitemap lags behind
    site.board.add()
    assert site.next_day(url=site.server.url + start).closed == 1
    publish()
    assert site.next_day(url=site.server.url + start).new == 1


def test_a_sitemaps_dead_urls_rest_and_a_broken_one_holds_up_nothing(site):
    start = site.server.url + "/map.xml"
    site.server.replies["/map.xml"] = sitemap(site, site.board.jobs, ["/jobs/1-dead", "/jobs/2-broken"])
    site.server.replies["/jobs/2-broken"] = Reply("", 500)
    site.crawl(start)
    del site.board.jobs[1001]
    assert [site.next_day(url=start).closed for _ in range(3)] == [1, 0, 0]
    assert "/jobs/1-dead" not in site.server.paths


def test_an_employer_with_a_single_bare_link(site):
    def careers(seen):
        links = " ".join(
            f'We need a <a href="{site.board.path(n)}">{job.title}</a>.' for n, job in site.board.jobs.items()
        )
        return f"<h1>Work with us</h1><p>Tern has built boats since 1998. {links}</p>"

    site.board.jobs.clear()
    site.board.add()
    site.server.replies["/jobs"] = careers
    outcome = site.crawl(site.server.url)
    assert (outcome.exit_code, outcome.new) == (0, 1)
    site.board.jobs.clear()
    site.board.add(2)
    outcome = site.next_day(url=site.server.url)
    assert (outcome.exit_code, outcome.new, outcome.closed) == (0, 2, 1)
    assert site.records()[1015]["company"] == site.board.jobs[1015].company


def test_a_sitemap_adds_to_a_whole_list_but_not_to_a_search(site):
    site.board.jobs[1001].is_listed = False
    site.server.replies["/robots.txt"] = f"Sitemap: {site.server.url}/map.xml"
    site.server.replies["/map.xml"] = sitemap(site, site.board.jobs, ["/about"])
    assert site.crawl(site.url + "?page=1").new == 11
    outcome = site.crawl()
    assert (outcome.exit_code, outcome.new) == (0, 1)


def test_records_on_another_host_need_its_name(site, serve):
    other = serve(site.board)
    site.server.replies["/jobs?*"] = lambda seen: site.board.page(seen.path).replace('"/jobs/', f'"{other.url}/jobs/')
    outcome = site.crawl()
    assert (outcome.exit_code, outcome.new, other.log) == (0, 12, [])
    assert sum(f"--allow-host {other.host}" in message for message in outcome.messages) == 1
    outcome = site.next_day(allow_hosts=(other.host,))
    assert (outcome.exit_code, outcome.new, outcome.changed) == (0, 0, 0)
    site.assert_true_to_board()


def test_a_list_on_another_host_is_named(serve, site):
    other = serve(site.board)
    site.server.replies["/"] = f'<h1>Tern</h1><p>We make boats.</p><a href="{other.url}/jobs">Careers</a>'
    outcome = site.crawl(site.server.url)
    assert (outcome.exit_code, other.log) == (1, [])
    assert f"--allow-host {other.host}" in outcome.messages[-1]
    assert site.crawl(site.server.url, allow_hosts=(other.host,)).new == 12


def test_rows_without_pages_of_their_own(site):
    site.server.replies["/jobs?*"] = lambda seen: re.sub(
        r'href="/jobs/[^"]*"', 'href="/apply"', site.board.page(seen.path)
    )
    assert site.crawl().new == 12
    site.board.add()
    del site.board.jobs[1003]
    outcomes = [site.next_day(), site.next_day()]
    assert [(each.exit_code, each.new, each.changed, each.closed) for each in outcomes] == [(0, 1, 0, 0), (0, 0, 0, 1)]


def test_pages_that_robots_forbid_or_that_are_documents_leave_their_rows(site):
    site.server.replies["/robots.txt"] = f"User-agent: *\nDisallow: {site.board.path(1001)}"
    site.server.replies[site.board.path(1002)] = Reply(b"%PDF-1.4", 200, {"Content-Type": "application/pdf"})
    outcome = site.crawl()
    assert (outcome.exit_code, outcome.new) == (0, 12)
    assert site.board.path(1001) not in site.server.paths
    assert {number for number, record in site.records().items() if "description" not in record} == {1001, 1002}


def test_a_site_about_something_else_stores_nothing(site):
    site.server.replies["/jobs"] = (
        "<h1>Pear crumble</h1><p>Peel the pears, and bake them for an hour under the crumbs.</p>"
    )
    outcome = site.crawl()
    assert (outcome.exit_code, site.all()) == (1, [])


def as_app(site, script_host=""):
    """The board as a shell, whose script gets the page's content by a request of its own."""
    script = """fetch("/api", {method: "POST", body: location.pathname + location.search}).then(answer => answer.json())
        .then(page => { document.body.innerHTML = page.html })"""
    shell = (
        f'<html lang="en-GB"><title>Tern Jobs</title><div id="app"></div><script src="{script_host}/app.js"></script>'
    )
    site.server.default = shell
    site.server.replies["/robots.txt"] = ""
    site.server.replies["/app.js"] = Reply(script, 200, {"Content-Type": "text/javascript"})
    site.server.replies["/api"] = lambda seen: json.dumps(
        {"html": site.board.page(seen.body.decode()).partition("<body>")[2]}
    )


def test_an_app_shell_names_the_option(site):
    as_app(site)
    outcome = site.crawl()
    assert outcome.exit_code == 1
    assert "--render" in outcome.messages[-1]


needs_browser = pytest.mark.skipif(
    not (shutil.which("chromium") and find_spec("scrapy_playwright")), reason="no Chromium"
)


@needs_browser
def test_an_app_is_rendered(site):
    for number in range(1005, 1013):
        del site.board.jobs[number]
    as_app(site)
    assert site.crawl(render=True).exit_code == 0
    site.assert_true_to_board()
    assert site.server.paths.count("/app.js") == 1
    assert all(seen.headers["user-agent"].startswith("Extractor/") for seen in site.server.log)
    site.server.replies["/api"] = Reply("", 500)
    outcome = site.next_day(render=True)
    assert (outcome.exit_code, outcome.closed) == (1, 0)


@needs_browser
def test_the_browser_stays_on_the_named_hosts_and_presses_paging_buttons(serve):
    server, other = serve(), serve("")
    server.replies["/hop"] = redirect(other.url + "/hop")
    server.replies["/"] = f"""<script src="{other.url}/a.js"></script><img src="{other.url}/a.png">
        <link rel="prefetch" href="{other.url}/later"><iframe src="{other.url}/frame"></iframe>
        <script>fetch("/hop"); new WebSocket("ws://{other.host}/socket"); let left = 2</script>
        <button
        onclick="this.before(document.createElement('hr')); this.hidden = !--left">Show more jobs</button>
        <button onclick="history.pushState(null, '', '?page=2')">Next</button>"""
    options = Options(delay=0, render=True)
    with Fetcher.open(Access([server.url], options), options) as fetcher:
        fetcher.renderer.shared.choose = partial(button_in, load_domain().lexicon)
        page = fetcher.get(Request(server.url + "/")).page(None)
    assert page.content.count(b"<hr>") == 2
    assert next_pages(page) == [server.url + "/?page=2"]
    assert (other.log, set(fetcher.renderer.refusals)) == ([], {other.host, server.host})
