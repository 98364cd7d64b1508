"""Every kind of pager is followed to its end, and a list that is not shown to be whole is partial."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.crawl.server import Reply


def asked(seen):
    return dict(parse_qsl(urlsplit(seen.path).query) + parse_qsl(seen.body.decode()))


def jobs_on(site, page):
    return list(reversed(site.board.jobs.values()))[5 * (page - 1) : 5 * page]


def assert_whole(site, outcome):
    assert (outcome.exit_code, outcome.listed) == (0, len(site.board.jobs)), outcome.messages
    assert {record["title"] for record in site.all()} == {job.title for job in site.board.jobs.values()}


def as_json(value, **headers):
    return Reply(json.dumps(value), 200, {"Content-Type": "application/json", **headers})


def test_a_list_of_pages_to_choose_from(site):
    pager = '<form><input type="hidden" name="k" value="v"><select name="s" title="Page"><option>Page 1'
    pager += '<option value="b">Page 2<option value="c">Page 3</select></form>'
    site.server.replies["/jobs?*"] = lambda seen: site.board.listing(" abc".index(asked(seen).get("s", "a")), pager)
    assert_whole(site, site.crawl())


def test_postbacks_with_a_state_that_changes(site):
    def page(seen):
        sent = asked(seen)
        number = int(sent.get("__EVENTARGUMENT", "Page$1")[5:])
        assert sent.get("__VIEWSTATE", "on-0") == f"on-{number - 1}"
        link = """<td><a href="javascript:__doPostBack('grid','Page${0}')">{0}</a></td>"""
        cells = "".join(f"<td><span>{n}</span></td>" if n == number else link.format(n) for n in (1, 2, 3))
        state = f'<input type="hidden" name="__VIEWSTATE" value="on-{number}">'
        markup = site.board.listing(number, f"{state}<table><tr>{cells}</tr></table>")
        return markup.replace("<main>", '<main><form method="post">').replace("</main>", "</form></main>")

    site.server.replies["/jobs"] = page
    assert_whole(site, site.crawl())
    assert_whole(site, site.next_day())
    assert site.server.paths.count("/jobs") == 3


@pytest.mark.parametrize("design", ["cards", "table"])
@pytest.mark.parametrize("wrapping", ["bare", "json", "with a button"])
def test_a_button_that_fetches_rows_alone(site, design, wrapping):
    def more(seen):
        number = int(asked(seen)["page"])
        rows = "".join(map(site.board.row, jobs_on(site, number)))
        if wrapping == "json":
            return as_json({"html": rows, "has_more": number < 3})
        if wrapping == "with a button" and number < 3:
            return rows + f'<button data-url="/more?page={number + 1}">Load more</button>'
        return rows

    site.board.design = design
    site.server.replies["/jobs?*"] = site.board.listing(1, '<button data-url="/more?page=2">Load more</button>')
    site.server.replies["/more?*"] = more
    assert_whole(site, site.crawl())


def test_a_scripts_pager_is_tried_by_the_page_number(site):
    site.server.replies["/jobs?*"] = lambda seen: site.board.listing(
        int(asked(seen).get("page", 1)), '<button onclick="turn()">Next</button>'
    )
    assert_whole(site, site.crawl())


APIS = {
    "offset": lambda rows, page: as_json({"offset": 5 * page - 5, "totalFound": 12, "content": rows}),
    "page": lambda rows, page: as_json({"data": rows, "meta": {"total_pages": 3}}),
    "after": lambda rows, page: as_json({"jobs": rows, "paging": {"nextCursor": f"c{page + 1}" if rows else None}}),
    "n": lambda rows, page: as_json(rows, **({"Link": f'</api?n={page + 1}>; rel="next"'} if page < 3 else {})),
}


def serve_api(site, name, works=True):
    def api(seen):
        value = int(asked(seen).get(name, "0").lstrip("c")) * works
        page = value // 5 + 1 if name == "offset" else value or 1
        rows = [
            {"title": job.title, "company": job.company, "location": job.town}
            | {"url": site.server.url + site.board.path(job.number)}
            for job in jobs_on(site, page)
        ]
        return APIS[name](rows, page)

    site.server.replies["/api?*"] = api
    return f"{site.server.url}/api"


@pytest.mark.parametrize("name", APIS)
def test_json_lists(site, name):
    assert_whole(site, site.crawl(serve_api(site, name)))


@pytest.mark.parametrize("name", ["offset", "page", "after"])
def test_a_json_list_whose_next_page_is_not_found_is_partial(site, name):
    outcome = site.crawl(serve_api(site, name, works=False))
    assert (outcome.exit_code, outcome.new, outcome.state) == (1, 5, "partial")


def test_a_list_that_is_shorter_than_its_total_is_partial(site):
    site.server.replies["/jobs?*"] = site.board.listing(1, "1–5 of 12")
    outcome = site.crawl()
    assert (outcome.exit_code, outcome.new) == (1, 5)
    assert "a total of 12, and only 5" in outcome.partial


def test_a_total_that_is_met_outweighs_a_button(site):
    site.board.per_page = 20
    site.server.replies["/jobs?*"] = site.board.listing(1, "12 of 12 jobs <button>Load more</button>")
    assert_whole(site, site.crawl())


def test_a_page_that_robots_txt_forbids_makes_the_list_partial(site):
    site.server.replies["/robots.txt"] = "User-agent: *\nDisallow: /*page="
    outcome = site.crawl()
    assert (outcome.exit_code, "robots.txt" in outcome.partial) == (1, True)


def test_a_featured_row_in_other_markup_is_read_by_its_page(site):
    site.crawl()
    site.board.add()
    row = site.board.row
    site.board.row = lambda job: (
        f'<div class="star"><a href="{site.board.path(job.number)}">Our pick</a></div>'
        if job.number == 1013
        else row(job)
    )
    assert_whole(site, site.next_day())
