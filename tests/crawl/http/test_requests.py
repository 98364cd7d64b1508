"""Methods, bodies and headers, and which hosts get to see them."""

import json
import os
import subprocess
import sys

from extractor.crawl.http.fetcher import Fetcher
from extractor.crawl.http.messages import Fault, Request
from extractor.crawl.http.scope import Access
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
