"""From an employer's home page to all its postings."""

import re
import textwrap
from urllib.parse import parse_qs

import pytest

from tests.crawl.discover.employer import HOME, NAME, page, pdf_of
from tests.crawl.proxy import Reply

JOBS = "http://jobs.tern.example/"


def moved(to, **headers):
    return Reply("", 302, {"Location": to} | headers)


def in_the_footer(tern):
    tern.home(menu="", footer='<a href="/company/people">Join our team</a>')
    tern.careers(tern.rows, at=f"{HOME}company/people")


def behind_the_about_page(tern):
    tern.home(menu='<a href="/firm">About us</a>')
    tern.routes[f"{HOME}firm"] = page("About", '<h1>About us</h1><a href="/careers">Vacancies</a>', menu="")
    tern.careers(tern.rows)


def behind_a_choice_of_language(tern):
    tern.routes[HOME] = '<html><title>Tern Boats</title><a href="/en-gb/">English</a> <a href="/cy/">Cymraeg</a>'
    tern.routes[f"{HOME}en-gb/"] = page("Home", "<h1>Boats that last</h1>")
    tern.careers(tern.rows)


def only_in_the_sitemap(tern):
    tern.home(menu="")
    tern.routes[f"{HOME}sitemap.xml"] = f"{HOME}boats\n{HOME}careers\n"
    tern.careers(tern.rows)


def behind_a_teaser(tern):
    tern.careers(tern.rows(tern.jobs[:3]) + '<a href="/careers/search">See all jobs</a>')
    tern.careers(tern.rows, at=f"{HOME}careers/search")


def behind_a_button(tern):
    tern.careers("<p>We value craft.</p><button onclick=\"location.href='/e/7'\">Start here</button>")
    tern.careers(tern.rows, at=f"{HOME}e/7")


def in_a_frame(tern):
    tern.careers('<iframe data-src="http://hr.tern.example/widget"></iframe>')
    tern.routes["http://hr.tern.example/widget"] = f"<html>{tern.rows(origin='http://hr.tern.example/')}"


def redirected_to_a_subdomain(tern):
    tern.routes[f"{HOME}careers"] = moved(JOBS)
    tern.careers(lambda: tern.rows(origin=JOBS), at=JOBS, menu="")


def postings_on_a_subdomain(tern):
    tern.careers(lambda: tern.rows(origin=JOBS))


def by_department(tern):
    tern.hire(4)
    teams = {"yard": tern.jobs[:4], "office": tern.jobs[4:7], "shop": tern.jobs[7:]}
    links = "".join(f'<li><a href="/teams/{team}">{team.title()}</a></li>' for team in teams)
    tern.careers(f'<ul>{links}<li><a href="/teams/archive">Past vacancies</a></li></ul>')
    for team, jobs in teams.items():
        tern.careers(tern.rows(jobs), at=f"{HOME}teams/{team}")


def behind_a_posted_form(tern):
    form = '<input type="hidden" name="token" value="{}"><input name="q"><input type="submit" value="Search">'
    tern.careers(lambda: f'<form method="post" action="/find">{form.format(tern.now.day)}</form>')
    tern.routes[f"{HOME}find"] = lambda asked: (
        page("Jobs", tern.rows()) if asked.body == f"token={tern.now.day}&q=".encode() else 400
    )


def in_an_accordion(tern):
    items = (
        f"<details><summary>{job.title}</summary><p>Location: {job.town}</p>{job.text}</details>" for job in tern.jobs
    )
    tern.careers("".join(items))


def bare_links_on_two_pages(tern):
    def careers(asked):
        job = tern.jobs[int(asked.query.get("page", 1)) - 1]
        pager = '<a rel="next" href="/careers?page=2">Next</a>' * (job is tern.jobs[0])
        return page("Careers", f'<h1>Careers</h1><p>We need a <a href="{tern.link(job)}">{job.title}</a>.</p>{pager}')

    del tern.jobs[2:]
    tern.routes[f"{HOME}careers"] = careers


def one_posting_on_the_careers_page(tern):
    del tern.jobs[1:]
    tern.routes[f"{HOME}careers"] = page("Careers", tern.posting(tern.jobs[0]))


@pytest.mark.parametrize(
    "lay_out",
    [
        *(in_the_footer, behind_the_about_page, behind_a_choice_of_language, only_in_the_sitemap, behind_a_teaser),
        *(behind_a_button, in_a_frame, redirected_to_a_subdomain, postings_on_a_subdomain, by_department),
        *(behind_a_posted_form, in_an_accordion, bare_links_on_two_pages),
        one_posting_on_the_careers_page,
    ],
)
def test_a_list_on_the_employers_own_site(tern, lay_out):
    lay_out(tern)
    tern.assert_whole(tern.crawl())
    tern.assert_whole(again := tern.crawl())
    assert (again.new, again.changed, again.closed) == (0, 0, 0)


def test_the_users_headers_and_cookies_stay_on_the_named_host_and_robots_hold_on_each(tern):
    redirected_to_a_subdomain(tern)
    tern.routes[f"{JOBS}robots.txt"] = "User-agent: *\nDisallow: /vacancy/1001"
    outcome = tern.crawl(headers={"X-Key": "k"}, cookies={"id": "1"})
    assert (outcome.new, f"found the list at {JOBS}" in outcome.messages) == (4, True)
    for asked in tern.proxy.log:
        assert ("X-Key" in asked.headers) == ("Cookie" in asked.headers) == (asked.host == "tern.example")
        assert "/vacancy/1001" not in asked.url


@pytest.mark.parametrize("host", ["nottern.example", "tern.example.other.example"])
def test_a_teaser_for_a_list_on_an_unknown_host_is_partial(tern, host):
    tern.careers(f'{tern.rows()}<a href="http://{host}/">View all jobs</a>')
    for outcome in (tern.crawl(), tern.crawl()):
        assert (outcome.exit_code, tern.hosts()) == (1, {"tern.example"})
        assert f"--allow-host {host}" in outcome.partial


def test_a_named_selection_is_not_widened(tern):
    tern.careers(tern.rows(tern.jobs[:3]) + '<a href="/careers">See all jobs</a>', at=f"{HOME}careers/yard")
    tern.careers(tern.rows)
    assert tern.crawl(f"{HOME}careers/yard").new == 3


def test_a_consent_page_gets_the_least_consent(tern):
    boxes = '<input type="checkbox" name="ads" checked><input type="hidden" name="to" value="/careers">'
    buttons = (
        '<button name="choice" value="all">Accept all</button><button name="choice" value="no">Reject all</button>'
    )
    wall = f'<html><h1>We use cookies</h1><form method="post" action="/choose">{boxes}{buttons}</form>'
    tern.routes[f"{HOME}choose"] = moved("/careers", **{"Set-Cookie": "asked=1"})
    tern.routes[f"{HOME}careers"] = lambda asked: page("Careers", tern.rows()) if "Cookie" in asked.headers else wall
    for _ in range(2):
        tern.assert_whole(tern.crawl())
        sent = [parse_qs(asked.body.decode()) for asked in tern.proxy.log if asked.method == "POST"]
        assert sent == [{"to": ["/careers"], "choice": ["no"]}]


@pytest.mark.parametrize(
    "content",
    [
        '<h1>Cookies</h1><form method="post"><button>Accept</button><button type="button">Reject</button></form>',
        '<h1>Privacy</h1><form method="post"><input name="name"><button>Continue</button></form>',
        '<h1>Job alerts</h1><form method="post"><input type="email" name="to"><button>Find jobs</button></form>',
    ],
)
def test_no_other_form_is_sent(tern, content):
    tern.routes[f"{HOME}careers"] = f"<html>{content}"
    assert tern.crawl().exit_code == 1
    assert {asked.method for asked in tern.proxy.log} == {"GET"}


def test_from_no_openings_to_one_to_many_and_back(tern):
    none = "<p>We have no open positions at the moment.</p>"
    tern.careers(none)
    assert (tern.crawl().exit_code, tern.records()) == (0, [])
    tern.careers(f'<p>We need a <a href="{tern.link(tern.jobs[0])}">{tern.jobs[0].title}</a>.</p>')
    tern.assert_whole(tern.crawl(), tern.jobs[:1])
    tern.hire(4)
    tern.careers(tern.rows(tern.jobs[:5]) + '<a rel="next" href="/careers/page/2">Next</a>')
    tern.careers(tern.rows(tern.jobs[5:]), at=f"{HOME}careers/page/2")
    tern.assert_whole(tern.crawl())
    tern.jobs.clear()
    tern.careers(none)
    outcome = tern.crawl()
    assert (outcome.exit_code, outcome.closed, tern.crawl().exit_code) == (0, 8, 0)


@pytest.mark.parametrize(
    "content",
    [
        '<p style="display: none">No jobs found</p>',
        '<p>No results</p><script src="/list.js"></script>',
        "<p>If there are no open positions that suit you, write to us.</p>",
        '<p>No open positions here. <a href="http://other.example/tern">Our vacancies</a></p>',
    ],
)
def test_what_only_seems_to_say_that_there_are_no_openings(tern, content):
    tern.careers(content)
    assert tern.crawl().exit_code == 1


def test_given_rules_decide_what_is_a_list(tern, tmp_path):
    tern.careers("<p><b>Wumple</b> <i>Leeds</i></p><p><b>Snorrel</b> <i>Bath</i></p>")
    layout = "{kind: listing, record: '//p[b]', fields: {title: {xpath: b}, location: {xpath: i}}}"
    (rules := tmp_path / "rules.yaml").write_text(f"version: 1\ndomain: jobs\nlayouts: [{layout}]")
    assert tern.crawl(rules=str(rules)).exit_code == 0
    assert sorted(record["title"] for record in tern.records()) == ["Snorrel", "Wumple"]


def as_pdf(job):
    lines = [(NAME, 9), (job.title, 18), (f"Location: {job.town}", 10), (f"Salary: £{job.pay:,} per year", 10)]
    for tag, text in re.findall(r"<(p|h2|li)>([^<]+)", job.text):
        lines += [(line, 13 if tag == "h2" else 10) for line in textwrap.wrap("• " * (tag == "li") + text, 90)]
    return Reply(pdf_of(lines))


@pytest.mark.parametrize("count", [1, 4])
def test_postings_that_are_pdfs(tern, count):
    pytest.importorskip("pdfminer")
    del tern.jobs[count:]
    tern.routes |= {f"{HOME}files/{job.number}.pdf": as_pdf(job) for job in tern.jobs}
    links = "".join(f'<li><a href="/files/{job.number}.pdf">{job.title}</a> (PDF)</li>' for job in tern.jobs)
    tern.careers(f"<h2>Current vacancies</h2><ul>{links}</ul>")
    tern.assert_whole(tern.crawl())
    found = {(record["location"], record["salary"]["min"]) for record in tern.records()}
    assert found == {(job.town, job.pay) for job in tern.jobs}
    again = tern.crawl()
    assert (again.exit_code, again.new, again.changed, again.closed) == (0, 0, 0, 0)


def test_a_board_is_found_by_a_redirect_and_by_the_sites_own_script(tern):
    vendor = tern.board("ashby")
    tern.routes[f"{HOME}careers"] = moved(vendor.board)
    tern.assert_whole(tern.crawl(), vendor.jobs)
    tern.path = tern.path.with_name("other.db")
    tern.careers('<div id="jobs"></div><script src="/main.js"></script>')
    tern.routes[f"{HOME}main.js"] = 'fetch("https://api.ashbyhq.com/posting-api/job-board/ternboats").then(show)'
    tern.assert_whole(tern.crawl(), vendor.jobs)


def test_a_board_outranks_a_teaser_but_not_a_job_boards_own_list(tern):
    vendor = tern.board("ashby")
    tern.careers(f'{tern.rows(tern.jobs[:3])}<a href="{vendor.board}">See all openings</a>')
    tern.assert_whole(tern.crawl(), vendor.jobs)
    tern.path = tern.path.with_name("other.db")
    tern.home(footer=(footer := f'<a href="{vendor.board}">Work for us</a>'))
    tern.careers(tern.rows, footer=footer)
    tern.assert_whole(tern.crawl())
    assert tern.hosts() == {"tern.example"}


def test_a_directory_of_boards_is_no_employer(tern):
    boards = [tern.board("ashby", token).board for token in ("alder", "birch", "cedar")]
    tern.careers("".join(f'<a href="{board}">Jobs</a> ' for board in boards))
    outcome = tern.crawl()
    assert (outcome.exit_code, tern.hosts(), boards[0] in outcome.messages[-1]) == (1, {"tern.example"}, True)


def test_a_second_board_is_named(tern):
    one, other = tern.board("ashby"), tern.board("greenhouse", "ternyards")
    tern.careers(f'<a href="{one.board}">Office jobs</a> <a href="{other.board}">Yard jobs</a>')
    for outcome in (tern.crawl(), tern.crawl()):
        assert (outcome.exit_code, outcome.listed, other.board in outcome.partial) == (1, 4, True)


@pytest.mark.parametrize(("old_board", "days"), [("gone", 1), ("empty", 1), ("left up", 8)])
def test_an_employer_changes_systems(tern, old_board, days):
    old, new = tern.board("greenhouse"), tern.board("ashby", jobs=6, number=1)
    tern.careers(old.embed())
    tern.crawl()
    assert (tern.crawl().listed, "tern.example" in tern.hosts()) == (4, False)
    tern.careers(new.embed())
    if old_board == "empty":
        old.jobs.clear()
    for url in [url for url in tern.routes if "greenhouse" in url and old_board == "gone"]:
        del tern.routes[url]
    outcome = tern.crawl(days_later=days)
    assert (outcome.listed, f"found the list at {new.board}, on ashby" in outcome.messages) == (6, True)
