"""Politeness and limits, against real servers on loopback."""

import base64
import gzip
import shutil
import ssl
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import pairwise

import pytest

from extractor.cli import main
from extractor.crawl.http.fetcher import Fetcher, fetch_pages
from extractor.crawl.http.messages import Request
from extractor.crawl.http.scope import Access
from extractor.crawl.http.throttle import retry_after
from extractor.crawl.options import Options, seconds_in
from extractor.errors import PageError, UsageError
from extractor.resources import EXAMPLES
from tests.crawl.server import Reply, in_turn, redirect

PAGE = "<html><p>Hello</p></html>"


def fetch(*urls, **options):
    found = fetch_pages(urls, Options(**{"delay": 0, "retries": 0} | options))
    return [page.cause if isinstance(page, PageError) else page.content.decode() for page in found]


def gaps(server):
    return [later.at - earlier.at for earlier, later in pairwise(server.log)]


def test_a_page_has_its_final_url_its_time_and_its_declared_charset(server):
    server.replies["/old"] = redirect("/nová".encode().decode("latin-1"), 301)
    server.replies["/nov%C3%A1"] = Reply(
        "<p>Kuchař".encode("cp1250"), 200, {"Content-Type": "text/html; charset=cp1250"}
    )
    (page,) = fetch_pages([f"{server.url}/old"], Options(delay=0))
    assert (page.content.decode(), page.url) == ("<p>Kuchař", f"{server.url}/nov%C3%A1")
    assert page.fetched_at.tzinfo


def test_each_url_gets_its_page_or_its_cause_in_order(server):
    server.replies |= {"/a": PAGE, "/pdf": Reply(b"%PDF-1.4", 200, {"Content-Type": "application/pdf"})}
    first, missing, pdf, last = fetch(*(server.url + path for path in ("/a", "/b", "/pdf", "/a")))
    assert (first, missing, last) == (PAGE, "answered 404 Not Found", PAGE)
    assert "PDF" in pdf
    assert fetch("http://", "http://[x") == ["is no web address"] * 2


def test_it_names_itself(server):
    fetch(server.url, contact="ops@example.com")
    agents = {seen.headers["user-agent"] for seen in server.log}
    assert [agent.startswith("Extractor/") and "ops@example.com" in agent for agent in agents] == [True]


def test_robots_rules_follow_rfc_9309(serve):
    server = serve(PAGE)
    server.replies["/robots.txt"] = redirect("/moved.txt")
    server.replies["/moved.txt"] = (
        "\ufeffUser-agent: EXTRACTOR\r\nDisallow: /a\r\nAllow: /a/open\r\n\r\nUser-agent: *\r\nDisallow: /\r\n\r\n"
        "User-agent: extractor\r\nDisallow: /*.gif$\r\nDisallow: /tie\r\nAllow: /tie\r\n"
    )
    server.replies["/hop"] = redirect("/a/shut")
    allowed = {"/b": 1, "/a/x": 0, "/a/open/x": 1, "/x.gif": 0, "/x.gifs": 1, "/tie": 1, "/hop": 0}
    assert fetch(*(server.url + path for path in allowed)) == [
        PAGE if yes else "is disallowed by robots.txt" for yes in allowed.values()
    ]
    assert not {"/a/x", "/x.gif", "/a/shut"} & set(server.paths)
    assert server.paths.count("/robots.txt") == 1
    assert fetch(server.url + "/a/x", ignore_robots=True) == [PAGE]


@pytest.mark.parametrize(("status", "may_crawl"), [(404, True), (403, True), (429, False), (500, False), (503, False)])
def test_an_unreachable_robots_file_forbids_everything_and_a_missing_one_nothing(serve, status, may_crawl):
    server = serve(PAGE)
    server.replies["/robots.txt"] = Reply("User-agent: *\nDisallow: /", status)
    (result,) = fetch(server.url + "/a")
    assert ("/a" in server.paths) == may_crawl == (result == PAGE)


@pytest.mark.parametrize(("asked", "delay", "least"), [("", 0.2, 0.2), ("Crawl-delay: 0.3", 0.05, 0.3)])
def test_requests_are_spaced_by_the_longer_of_the_two_delays(serve, asked, delay, least):
    server = serve(PAGE)
    server.replies["/robots.txt"] = f"User-agent: *\n{asked}\n"
    start = time.monotonic()
    fetch(*(f"{server.url}/{number}" for number in range(3)), delay=delay)
    assert all(seen.at - start >= number * least for number, seen in enumerate(server.log))
    assert Options().delay == 1


def test_retries_back_off_and_then_give_up(server):
    server.replies |= {"/flaky": in_turn(Reply("", 500), Reply("", 502), PAGE), "/down": Reply("", 503)}
    assert fetch(server.url + "/flaky", retries=2) == [PAGE]
    assert gaps(server)[1] >= 0.2 and gaps(server)[2] >= 0.4
    assert fetch(server.url + "/down", retries=1) == ["answered 503 Service Unavailable"]
    assert server.paths.count("/down") == 2


def test_retry_after_is_waited_for(server):
    server.replies["/a"] = in_turn(Reply("", 429, {"Retry-After": "1"}), PAGE)
    assert fetch(server.url + "/a", retries=1) == [PAGE]
    assert gaps(server)[1] >= 1


def test_retry_after_is_seconds_or_a_date():
    in_a_minute = format_datetime(datetime.now(UTC) + timedelta(minutes=1), usegmt=True)
    assert 30 < retry_after(in_a_minute) <= 60
    assert [retry_after(text) for text in ("120", "", None, "soon", "-5", "Thu, 01 Jan 1970 00:00:00 GMT")] == [120] + [
        0
    ] * 5


def test_a_refusal_is_not_tried_again(server):
    server.replies["/a"] = Reply("", 403)
    assert fetch(server.url + "/a", retries=3) == ["answered 403 Forbidden"]
    assert server.paths.count("/a") == 1


@pytest.mark.parametrize("by", ["header", "refresh"])
def test_a_redirect_stays_on_the_named_hosts(serve, by):
    server, other = serve(), serve(PAGE)
    refresh = f'<meta http-equiv="refresh" content="0; url={other.url}/x">'
    server.replies["/a"] = redirect(other.url + "/x") if by == "header" else refresh
    assert fetch(server.url + "/a") == [f"redirects to another host; allow it with --allow-host {other.host}"]
    assert other.log == []
    assert fetch(server.url + "/a", allow_hosts=(other.host,)) == [PAGE]


def test_a_redirect_reaches_no_file_and_a_loop_ends(server, tmp_path):
    (tmp_path / "own.html").write_text(PAGE)
    server.replies |= {"/file": redirect((tmp_path / "own.html").as_uri()), "/loop": redirect("/loop")}
    assert fetch(server.url + "/file", server.url + "/loop") == [
        "leads to no web address",
        "redirects more than 10 times",
    ]


def test_size_and_time_have_limits(server):
    server.replies["/huge"] = Reply("x", 200, {"Content-Length": 10**9})
    server.replies["/bomb"] = Reply(gzip.compress(bytes(40 << 20), 1), 200, {"Content-Encoding": "gzip"})
    server.replies["/cut"] = Reply(PAGE, 200, {"Content-Length": 500})
    server.replies["/slow"] = lambda seen: time.sleep(2) or PAGE
    assert fetch(server.url + "/huge", server.url + "/bomb") == ["is larger than 32 MB"] * 2
    assert fetch(server.url + "/cut") == ["could not be fetched: the answer broke off"]
    assert "--timeout" in fetch(server.url + "/slow", timeout="0.3", ignore_robots=True)[0]
    assert "--max-pages" in fetch(server.url + "/a", max_pages=1)[0]
    assert "--max-time" in fetch(server.url + "/a", max_time="5s", delay=60)[0]


def test_headers_cookies_and_logins_go_to_the_start_host_only(serve, monkeypatch):
    monkeypatch.setenv("TOKEN", "t0ken-for-the-board")
    server, other = serve(), serve(PAGE)
    server.replies["/a"] = Reply("", 302, {"Location": "/b", "Set-Cookie": "visit=1"})
    server.replies["/b"] = redirect(other.url + "/c")
    options = {"headers": {"X-Key": "${TOKEN}"}, "cookies": {"session": "${TOKEN}"}, "allow_hosts": (other.host,)}
    assert fetch(f"http://ann:pw@{server.host}/a", **options) == [PAGE]
    sent = server.log[-1].headers
    assert sent["x-key"] == "t0ken-for-the-board"
    assert set(sent["cookie"].split("; ")) == {"session=t0ken-for-the-board", "visit=1"}
    assert sent["authorization"] == "Basic " + base64.b64encode(b"ann:pw").decode()
    assert not any({"x-key", "cookie", "authorization"} & seen.headers.keys() for seen in other.log)


def test_secrets_are_not_sent_without_the_tls_that_the_user_asked_for():
    access = Access(["https://board.example/"], Options(headers={"X-Key": "k"}, cookies={"a": "b"}))
    assert "X-Key" not in access.request("http://board.example/")[1]
    assert access.request("http://board.example/")[2] == {}
    assert access.request("https://www.board.example/")[1]["X-Key"] == "k"


def test_a_page_cannot_ask_for_other_variables(server, monkeypatch):
    monkeypatch.setenv("KEY", "the-key-12345")
    monkeypatch.setenv("PRIVATE", "not-for-this-site")
    server.replies["/a?key=the-key-12345"] = redirect("/b?key=the-key-12345&x=${PRIVATE}")
    server.replies["/b?*"] = lambda seen: f"<p>{seen.path}"
    (page,) = fetch_pages([server.url + "/a?key=${KEY}"], Options(delay=0))
    assert "key=the-key-12345" in server.paths[-1] and "not-for-this-site" not in server.paths[-1]
    assert b"the-key" not in page.content and "the-key" not in page.url


def test_a_proxy_carries_every_request(serve, monkeypatch):
    server, proxy = serve(), serve(PAGE)
    monkeypatch.setenv("PROXY", f"http://ann:pw@{proxy.host}")
    assert fetch(server.url + "/a", proxy="${PROXY}") == [PAGE]
    assert (server.log, proxy.paths) == ([], [server.url + "/robots.txt", server.url + "/a"])
    assert proxy.log[-1].headers["proxy-authorization"] == "Basic " + base64.b64encode(b"ann:pw").decode()


def test_a_certificate_is_verified(serve, tmp_path):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=127.0.0.1")
    now, pem = datetime.now(), serialization.Encoding.PEM
    own = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "own.pem").write_bytes(private + own.sign(key, hashes.SHA256()).public_bytes(pem))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "own.pem")
    server = serve(PAGE, tls)
    assert "certificate is not trusted" in fetch(server.url)[0]
    assert server.log == []


@pytest.mark.parametrize(
    "options",
    [
        {"headers": {"X-A": "a\r\nX-B: b"}},
        {"headers": {"X A": "a"}},
        {"cookies": {"a": "${NOT_SET}"}},
        {"proxy": "ftp://x"},
    ],
)
def test_mistaken_options_are_refused_before_any_request(options):
    with pytest.raises(UsageError):
        Access(["https://board.example"], Options(**options))


def test_lengths_of_time():
    assert [seconds_in(text) for text in ("90", "15m", "1h30m", "2 Days", "1,5 h")] == [90, 900, 5400, 172800, 5400]
    for text in ("", "soon", "08:00", "1 month", "-1h"):
        with pytest.raises(UsageError):
            seconds_in(text)


def test_a_given_cookie_goes_to_every_path(serve):
    server = serve(PAGE)
    fetch(f"{server.url}/jobs/all", f"{server.url}/offer/1", cookies={"session": "7"}, ignore_robots=True)
    assert [seen.headers.get("cookie") for seen in server.log] == ["session=7"] * 2


@pytest.mark.parametrize(("line_end", "size"), [("\n", 600_000), ("\r", 600_000), ("\n", 40_000_000)])
def test_a_long_robots_file_is_not_taken_for_none(serve, line_end, size):
    server = serve(PAGE)
    server.replies["/robots.txt"] = line_end.join(["User-agent: *", "Disallow: /a", "#" * size])
    assert "robots.txt" in fetch(server.url + "/a")[0]
    assert server.paths == ["/robots.txt"]


@pytest.mark.parametrize(("status", "body"), [(302, b""), (307, b"page=2"), (308, b"page=2")])
def test_only_some_redirects_repeat_a_post(serve, status, body):
    server = serve(PAGE)
    server.replies["/search"] = redirect("/search/", status)
    with Fetcher.open(Access([server.url], Options()), Options(delay=0)) as fetcher:
        fetcher.get(Request(server.url + "/search", method="POST", body=b"page=2"))
    assert (server.paths[-1], server.log[-1].body) == ("/search/", body)


def test_an_impossible_date_asks_for_no_wait():
    assert retry_after("1 Jan 99999999999999999999 00:00:00 GMT") == 0


def test_other_commands_take_the_options_of_a_request(server, capsys):
    page = (EXAMPLES / "larkfield/jobs/4171-head-chef.html").read_text(encoding="utf-8")
    server.replies["/robots.txt"] = "User-agent: *\nDisallow: /"
    server.replies["/a"] = lambda seen: page if seen.headers.get("x-key") == "7" else Reply("", 401)
    assert main(["extract", server.url + "/a", "--header", "X-Key: 7", "--ignore-robots", "--format", "csv"]) == 0
    assert "Head Chef" in capsys.readouterr().out
    assert main(["learn", server.url + "/a", "--timeout", "soon"]) == 2


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium on PATH")
def test_learning_from_a_page_that_its_script_fills(server):
    pytest.importorskip("scrapy_playwright")
    server.replies["/page"] = (EXAMPLES / "larkfield/index.html").read_text(encoding="utf-8")
    script = "fetch('/page').then(response => response.text()).then(text => document.body.innerHTML = text)"
    server.replies["/a"] = f"<body><script>{script}</script>"
    command = [sys.executable, "-m", "extractor", "learn", server.url + "/a", "--render", "--delay", "0"]
    assert "kind: listing" in subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
