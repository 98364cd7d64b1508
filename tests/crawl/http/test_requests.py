"""Methods, bodies and headers, and which hosts get to see them."""

import base64
import html
import json
import os
import subprocess
import sys
from urllib.parse import quote, quote_plus

import pytest

from extractor.crawl.http.fetcher import Fetcher
from extractor.crawl.http.messages import Fault, Request, Response
from extractor.crawl.http.robots import Robots
from extractor.crawl.http.scope import Access
from extractor.crawl.http.secrets import Secrets
from extractor.crawl.options import Options
from tests.crawl.server import Reply, redirect


def opened(url, **options):
    options = Options(**{"delay": 0, "retries": 0} | options)
    return Fetcher.open(Access([url], options), options)


def test_a_post_carries_its_body_and_its_response_has_headers(server):
    server.replies["/api"] = Reply("{}", 200, {"X-Total-Count": "45"})
    with opened(server.url) as fetcher:
        response = fetcher.get(Request.post_json(f"{server.url}/api", {"offset": 20}, (("X-Board", "a"),)))
    seen = server.log[-1]
    assert json.loads(seen.body) == {"offset": 20}
    assert (seen.headers["content-type"], seen.headers["x-board"]) == ("application/json", "a")
    assert response.header("x-total-count") == "45"


def test_a_body_does_not_follow_a_redirect_to_another_host(serve):
    one, other = serve(), serve(Reply("{}"))
    one.replies["/api"] = redirect(f"{other.url}/api", 307)
    with opened(one.url, allow_hosts=(other.url,)) as fetcher:
        fetcher.get(Request.post_json(f"{one.url}/api", {"token": "t"}, (("X-Token", "t"),)))
    assert (other.paths[-1], other.log[-1].body, other.log[-1].headers.get("x-token")) == ("/api", b"", None)


def test_an_admitted_host_gets_nothing_of_the_users_and_its_robots_txt_holds(serve):
    own, vendor = serve(Reply("Hello", 200, {"Set-Cookie": "visit=1"})), serve(Reply("Jobs"))
    vendor.replies["/robots.txt"] = "User-agent: *\nDisallow: /private"
    with opened(own.url, headers={"X-Key": "k"}, cookies={"login": "me"}) as fetcher:
        fetcher.get(Request(own.url))
        assert fetcher.get(Request(vendor.url)).fault is Fault.ELSEWHERE
        fetcher.access.admit(vendor.url)
        assert fetcher.get(Request(vendor.url)).body == b"Jobs"
        assert fetcher.get(Request(f"{vendor.url}/private")).fault is Fault.DISALLOWED
    assert own.log[-1].headers["x-key"] == "k"
    assert not [name for seen in vendor.log for name in seen.headers if name in ("x-key", "cookie")]


WATCHED = """
import sys
from extractor.crawl.http.fetcher import fetch_pages
from extractor.crawl.options import Options

def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect"):
        host = arguments[1][0] if event == "socket.connect" else arguments[0]
        print(host)
        if host != "127.0.0.1":
            raise OSError("refused by the test")

sys.addaudithook(watch)
list(fetch_pages(["http://www.board.example/"] * 2, Options(delay=0, proxy=sys.argv[1])))
"""


def test_a_run_that_is_given_a_cookie_contacts_no_other_host(serve, tmp_path):
    proxy = serve(Reply("<p>Hello", 200, {"Set-Cookie": "visit=1; Domain=board.example; Path=/"}))
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TLDEXTRACT")}
    environment["TLDEXTRACT_CACHE"] = str(tmp_path)
    command = [sys.executable, "-c", WATCHED, proxy.url]
    contacted = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    assert set(contacted.split()) == {"127.0.0.1"}
    assert proxy.log[-1].headers["cookie"] == "visit=1"


@pytest.mark.parametrize(("seconds", "path"), [(0, "/to"), (5, "/to"), (900, "/")])
def test_only_a_prompt_refresh_is_a_redirect(serve, seconds, path):
    server = serve("<p>Hello")
    server.replies["/"] = f'<meta http-equiv="refresh" content="{seconds}; url=/to"><p>Cook wanted'
    with opened(server.url) as fetcher:
        assert fetcher.get(Request(f"{server.url}/")).url == server.url + path


@pytest.mark.parametrize(
    ("name", "is_ours"),
    [("extractor", True), ("Extractor/1.0 # us", True), ("Extract", False), ("Ex", False), ("Extractor Pro", False)],
)
def test_a_robots_group_is_ours_by_our_whole_name(name, is_ours):
    text = f"User-agent: {name}\r\nDisallow: /a\r\n\r\nUser-agent: *\r\nDisallow: /b\r\n"
    robots = Robots.of(Response("", 200, text.encode()))
    assert [bool(robots.refusal(f"https://board.example/{path}")) for path in "ab"] == [is_ours, not is_ours]


SECRET = 'k3y/é+"a&b" 9=Zq7x'
ECHOES = {
    "json": lambda text: json.dumps(text)[1:-1].replace("/", "\\/"),
    "json in json": lambda text: json.dumps(json.dumps(text)[1:-1].replace("/", "\\/"))[1:-1],
    "script": lambda text: "".join(each if each.isalnum() else f"\\u{ord(each):04X}" for each in text),
    "html": html.escape,
    "html twice": lambda text: html.escape(html.escape(text)),
    "references": lambda text: "".join(f"&#x{ord(each):X};" for each in text),
    "form": quote_plus,
    "url twice": lambda text: quote(quote(text, safe="")),
}


@pytest.mark.parametrize("form", ECHOES)
def test_a_secret_is_hidden_in_its_escaped_forms(monkeypatch, form):
    monkeypatch.setenv("KEY", SECRET)
    (secrets := Secrets()).expand("${KEY}")
    assert secrets.hide(f"<p>{ECHOES[form](SECRET)}</p>".encode()) == b"<p>${KEY}</p>"


@pytest.mark.parametrize("user", ["", "a", "an"])
def test_a_secret_is_hidden_inside_base64(monkeypatch, user):
    monkeypatch.setenv("KEY", SECRET)
    (secrets := Secrets()).expand("${KEY}")
    left = secrets.hide(base64.b64encode(f"{user}:{SECRET}".encode()))
    assert b"${KEY}" in left
    assert len(left.replace(b"${KEY}", b"")) <= 8
