"""Lists that a script builds."""

import json

import pytest

from tests.crawl.discover.employer import HOME, page
from tests.crawl.proxy import Reply
from tests.crawl.test_sites import needs_browser

pytestmark = needs_browser
CAREERS = f"{HOME}careers"
ROWS = """jobs => '<h2>Open positions</h2><ul>' + jobs.map(job =>
    `<li class="job"><h3><a href="/vacancy/${job.id}-${job.slug}">
    ${job.title}</a></h3><span class="location">${job.city}</span> <span>Full-time</span></li>`).join("") + '</ul>'"""


def app(script, content=""):
    return page(
        "Careers", f'<h1>Careers</h1><div id="app"></div>{content}<script>const rows = {ROWS}; {script}</script>'
    )


def item(tern, job, **more):
    slug = tern.link(job).partition(f"{job.number}-")[2]
    return {"id": job.number, "slug": slug, "title": job.title, "city": job.town} | more


@pytest.mark.parametrize("details", ["pages", "rows", "data"])
def test_the_request_behind_a_list_serves_later_runs(tern, details):
    def search(asked):
        assert (asked.method, asked.headers["X-Client"]) == ("POST", "site")
        start = json.loads(asked.body)["offset"]
        items = [item(tern, job, **{"description": job.text} if details == "rows" else {}) for job in tern.jobs]
        return {"total": len(items), "items": items[start : start + 4]}

    def put_up_pages():
        for job in tern.jobs if details != "pages" else ():
            tern.routes[f"{HOME}api/{job.number}"] = item(tern, job, description=job.text)
            tern.routes[tern.link(job)] = app(
                f"""fetch("/api/{job.number}").then(answer => answer.json()).then(job =>
                app.parentNode.innerHTML =
                `<h1>${{job.title}}</h1><p>${{job.city}}</p><div>${{job.description}}</div>`)"""
            )

    tern.routes["http://api.tern.example/search"] = search
    tern.routes[CAREERS] = app(
        """fetch("//api.tern.example/search", {method: "POST", headers: {"X-Client": "site"}, body: '{"offset":0}'})
        .then(answer => answer.json()).then(found => app.innerHTML = rows(found.items))"""
    )
    put_up_pages()
    outcome = tern.crawl(render=True)
    tern.assert_whole(outcome)
    assert "later runs do not need --render" in " ".join(outcome.messages)
    tern.hire(3)
    put_up_pages()
    tern.assert_whole(outcome := tern.crawl())
    assert (outcome.new, outcome.changed) == (3, 0)
    assert {record["url"] for record in tern.records()} == set(map(tern.link, tern.jobs))


def test_a_next_button_that_keeps_the_address_and_a_script_that_needs_cookies_and_headers(tern):
    def api(asked):
        if asked.headers["X-Xsrf-Token"] != "t1" or "zone=uk" not in asked.headers["Cookie"]:
            return 400
        start = 3 * int(asked.query["n"])
        return Reply([item(tern, job) for job in tern.jobs[start : start + 3]], 200, {"X-Pages": "2"})

    tern.hire(2)
    tern.routes[f"{HOME}api"] = api
    tern.routes[CAREERS] = Reply("", 302, {"Location": "/careers/list", "Set-Cookie": "xsrf=t1; Path=/"})
    tern.routes[f"{CAREERS}/list"] = app(
        """document.cookie = "zone=uk; path=/"; let n = 0;
        const show = async () => {
            const headers = {"X-Xsrf-Token": document.cookie.match(/xsrf=(\\w+)/)[1]};
            const answer = await fetch("/api?n=" + n++, {headers});
            app.innerHTML = rows(await answer.json());
            on.disabled = !(n < answer.headers.get("X-Pages"));
        }; show()""",
        '<nav class="pagination"><button id="on" aria-label="Go to next page" onclick="show()">›</button></nav>',
    )
    outcome = tern.crawl(CAREERS, render=True)
    assert (outcome.exit_code, outcome.new) == (0, 6), outcome.messages
