import functools
import http.client
import http.server
import json
import threading
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from extractor.cli import main
from tests.crawl.server import Server
from tests.output.samples import COOK, hostile_page
from tests.store.filling import fill
from tests.workbench.clicking import column, expect, use


def status(url, method="GET", path="/", has_token=True, **headers):
    address = urlsplit(url)
    if has_token:
        headers["Cookie"] = f"other=1; extractor-{address.port}={address.query.removeprefix('token=')}"
    if headers.get("Origin") == url:
        headers["Origin"] = f"http://{address.netloc}"
    with closing(http.client.HTTPConnection(address.netloc)) as connection:
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        return connection.getresponse().status


def test_a_click_corrects_and_adds_fields_which_extract_then_uses(tab, serve, samples, tmp_path):
    tab.goto(serve(*samples[:3], "-o", "site.yaml"))
    column(tab, "location").to_have_text(["Bristol", "York", "Bath"])

    tab.locator(".copy").get_by_text("Ann Weir").click()
    use(tab, added="Contact person")
    column(tab, "contact_person").to_have_text(["Ann Weir", "Bob Stone", "Cy Marsh"])

    tab.locator(".copy").get_by_text("Hybrid", exact=True).click()
    use(tab, "location")
    column(tab, "location").to_have_text(["Hybrid", "On-site", "On-site"])

    tab.get_by_role("button", name="Save as site.yaml").click()
    expect(tab.get_by_text("Saved as site.yaml")).to_be_visible()
    out = tmp_path / "out.jsonl"
    assert main(["extract", str(samples[3]), "--rules", str(tmp_path / "site.yaml"), "-o", str(out)]) == 0
    record = json.loads(out.read_bytes())
    assert (record["contact_person"], record["location"]) == ("Di Flint", "On-site")


def test_corrections_can_be_typed_refused_and_undone(tab, serve, samples):
    tab.goto(serve(*samples[:2]))
    tab.get_by_role("button", name="type it").press("Enter")
    tab.keyboard.type("Not in the page")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("alert")).to_contain_text("Not in the page")
    tab.get_by_label("Field", exact=True).select_option("salary")
    tab.get_by_role("button", name="Not on this site").click()
    column(tab, "salary").to_have_count(0)
    tab.get_by_role("button", name="Undo the change to salary").click()
    column(tab, "salary").to_have_count(2)


def test_samples_come_by_upload_and_by_address_and_a_bad_one_costs_nothing(tab, serve, samples, tmp_path):
    (tmp_path / "photo.html").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(64))
    (tmp_path / "rules.yaml").write_text("someone's own rules")
    tab.goto(serve())
    tab.locator("#files").set_input_files([samples[0], tmp_path / "photo.html", samples[1]])
    column(tab, "title").to_have_text(["Senior Python Developer", "Registered Nurse"])
    expect(tab.get_by_role("alert")).to_contain_text("photo.html")

    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        tab.get_by_label("A page's address").fill(f"http://127.0.0.1:{site.server_port}/{samples[2].name}")
        tab.keyboard.press("Enter")
        column(tab, "title").to_have_count(3)
        site.shutdown()
    tab.get_by_role("button", name=f"Remove {samples[0].name}").click()
    column(tab, "title").to_have_text(["Registered Nurse", "Head Chef"])
    expect(tab.get_by_role("button", name="Save as rules-2.yaml")).to_be_visible()


def test_an_address_is_fetched_with_the_options_and_holds_nothing_up(tab, serve, samples):
    site, answering = Server(), threading.Event()
    site.default = lambda seen: answering.wait(30) and samples[1].read_text(encoding="utf-8")
    tab.goto(serve(samples[0], "--ignore-robots", "--header", "X-Key: open"))
    tab.get_by_label("A page's address").fill(f"{site.url}/slow")
    tab.keyboard.press("Enter")
    tab.locator(".copy").get_by_text("Ann Weir").click()
    use(tab, added="contact")
    column(tab, "contact").to_have_text(["Ann Weir"])
    answering.set()
    column(tab, "contact").to_have_text(["Ann Weir", "Bob Stone"])
    assert [(seen.path, seen.headers["x-key"]) for seen in site.log] == [("/slow", "open")]
    site.close()


def test_files_of_one_name_are_two_samples_and_a_stale_remove_takes_no_other(tab, serve, samples):
    url = serve()
    tab.goto(url)
    files = [{"name": "job.html", "mimeType": "text/html", "buffer": each.read_bytes()} for each in samples[:3]]
    tab.locator("#files").set_input_files(files)
    column(tab, "title").to_have_count(3)
    assert [status(url, "POST", "/remove?sample=2", Origin=url) for _ in range(2)] == [200, 400]
    tab.reload()
    column(tab, "title").to_have_text(["Senior Python Developer", "Head Chef"])


@pytest.mark.parametrize("view", ["plain", "own"])
def test_a_hostile_sample_is_harmless(tab, serve, listener, tmp_path, view):
    (tmp_path / "<img src=x>.html").write_text(hostile_page(listener.url), encoding="utf-8")
    tab.goto(url := serve("<img src=x>.html") + f"&view={view}")
    page = tab.locator(".copy") if view == "plain" else tab.frame_locator(".own")
    for text in ("Script link", "Web link", "Own attribute", "Send"):
        page.get_by_text(text).dispatch_event("click")
        expect(tab.get_by_label("The right text")).to_have_value(text)
        tab.keyboard.press("Escape")
    expect(page.locator("[src], [href], iframe, svg, script, form, link, meta, base")).to_have_count(0)
    assert [frame.evaluate("window.ran") for frame in tab.frames] == [None] * len(tab.frames)
    assert (listener.connections, tab.url) == (0, url)
    assert not (tmp_path / "rules.yaml").exists()


def test_other_origins_and_host_names_are_refused(tab, serve, samples, tmp_path):
    url = serve(samples[0])
    assert status(url) == status(url, Host="localhost:9000") == 200
    assert status(url, Host="rebound.example") == status(url, Host="localhost.rebound.example") == 403
    assert status(url, Origin="http://other.example") == status(url, Sec_Fetch_Site="cross-site") == 403
    assert status(url, "POST", "/save") == status(url, "POST", "/save", Origin="null") == 403
    assert status(url, "POST", "/upload", Origin=url, Content_Length=str(2**30)) == 413
    assert status(url, path="/save") == status(url, path="/report/../../etc") == 404
    assert status(url, path="/?sample=x") == 400
    assert status(url, has_token=False) == status(url, path="/?token=0ä".replace("ä", "%C3%A4"), has_token=False) == 403
    assert status(url, "POST", "/save", has_token=False, Origin=url) == 403

    (tmp_path / "other.html").write_text(
        f'<form method=post action="{url.partition(chr(63))[0]}save"><button>Go</button></form>'
    )
    tab.goto((tmp_path / "other.html").as_uri())
    tab.get_by_role("button").click()
    expect(tab.get_by_text("other sites are refused")).to_be_visible()
    assert not (tmp_path / "rules.yaml").exists()
    assert status(url, "POST", "/save", Origin=url) == 200 and (tmp_path / "rules.yaml").exists()


def test_saving_loses_no_edit_made_before_or_meanwhile(serve, samples, tmp_path):
    assert main(["learn", str(samples[0]), "-o", str(tmp_path / "site.yaml")]) == 0
    edited = (tmp_path / "site.yaml").read_text(encoding="utf-8").replace("xpath: .//h1\n", "xpath: .//div/h1\n")
    (tmp_path / "site.yaml").write_text(edited, encoding="utf-8")
    url = serve(samples[0], "-o", "site.yaml")
    assert status(url, "POST", "/save", Origin=url) == 200
    assert "xpath: .//div/h1\n" in (tmp_path / "site.yaml").read_text(encoding="utf-8")
    (tmp_path / "site.yaml").write_text("edited")
    assert status(url, "POST", "/save", Origin=url) == 400 and (tmp_path / "site.yaml").read_text() == "edited"


def test_it_shows_a_stores_report_and_health(tab, serve, tmp_path):
    fill(tmp_path / "jobs.db", "https://jobs.example/", [COOK])
    tab.goto(serve("--store", "jobs.db"))
    expect(tab.locator("#results h2")).to_contain_text("Cook")
    tab.get_by_role("link", name="Sites").click()
    expect(tab.locator(".health h2")).to_have_text("jobs.example OK")
    expect(tab.locator(".health")).to_contain_text("1 open · 0 closed")


def test_a_port_in_use_is_named(listener, capsys):
    assert main(["serve", "--port", str(listener.server_address[1])]) == 1
    assert "choose another with --port" in capsys.readouterr().err
