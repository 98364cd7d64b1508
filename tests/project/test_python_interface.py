import pickle
import shutil
import subprocess
import sys

import httpx
import pytest
import requests
from lxml import html
from scrapy.http import HtmlResponse

import extractor
from extractor.resources import EXAMPLES
from tests.crawl.server import Reply, Server

SITE = EXAMPLES / "larkfield"
CHEF = SITE / "jobs" / "4171-head-chef.html"
CZECH = (
    CHEF.read_text(encoding="utf-8")
    .replace("Head Chef", "Šéfkuchař")
    .replace('<meta charset="utf-8">', "")
    .replace("17 March 2026", "2 days ago")
    .replace('href="https://larkfield.example/jobs/', 'href="')
    .encode("iso-8859-2", errors="xmlcharrefreplace")
)


@pytest.fixture(scope="module")
def rules():
    return extractor.learn(SITE)


@pytest.fixture
def site():
    server = Server()
    yield server
    server.close()


def from_scrapy(url):
    got = requests.get(url)
    return HtmlResponse(url, status=got.status_code, headers=dict(got.headers), body=got.content)


def test_every_exported_name_is_listed_and_importing_stays_light():
    assert {"learn", "crawl", "next_pages", "__version__"} < set(dir(extractor))
    assert all(getattr(extractor, name) for name in dir(extractor))
    script = "import extractor, sys; sys.exit('lxml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("get", [requests.get, httpx.get, from_scrapy])
def test_a_response_brings_its_address_charset_and_date(get, site, rules):
    site.replies["/jobs/7"] = Reply(CZECH, headers={"Content-Type": "text/html; charset=iso-8859-2"})
    response = get(f"{site.url}/jobs/7")
    response.headers["Date"] = "Thu, 19 Mar 2026 10:00:00 GMT"
    [record] = rules.extract(response)
    assert (record["title"], record["date_posted"]) == ("Šéfkuchař", "2026-03-17")
    assert (record["_source"], record["url"]) == (f"{site.url}/jobs/7", f"{site.url}/jobs/4171-head-chef.html")
    with pytest.raises(extractor.PageError, match="404"):
        rules.extract(get(f"{site.url}/gone"))


def test_a_response_that_was_made_by_hand_keeps_its_encoding(rules):
    [record] = rules.extract(HtmlResponse("https://board.example/7", body=CZECH, encoding="iso-8859-2"))
    assert record["title"] == "Šéfkuchař"


@pytest.mark.parametrize(
    "name", ["https://board.example/7", "board.example", str(CHEF), "My saved job.html", "C:\\jobs\\7", "pages/"]
)
def test_a_name_is_not_taken_for_a_page(name, rules):
    for call in (rules.extract, extractor.extract, lambda each: extractor.learn([each])):
        with pytest.raises(extractor.PageError, match="is a name, not a page"):
            call(name)


@pytest.mark.parametrize("text", ["No openings today.", "<p>a/b</p>", '{"next":"/2"}'])
def test_a_short_text_is_a_page(text):
    assert extractor.extract(text) == []


def test_learn_takes_folders_and_archives(rules, tmp_path):
    archive = shutil.make_archive(tmp_path / "site", "zip", SITE)
    assert [each.kind for each in rules.layouts] == ["detail", "listing"]
    assert extractor.learn(str(SITE)).file == extractor.learn([tmp_path / archive]).file == rules.file


def test_learning_again_keeps_the_rule_of_a_field_that_the_new_pages_lack(rules):
    earlier, [again, _] = rules.layouts[0], extractor.learn(CHEF, previous=rules).layouts
    assert earlier.healthy["valid_through"].fill < 1
    assert again.fields["valid_through"] == earlier.fields["valid_through"]


def test_rules_can_be_pickled_and_shown():
    rules = extractor.learn(EXAMPLES / "books" / "pages", EXAMPLES / "books")
    page = EXAMPLES / "books" / "pages" / "1.html"
    assert pickle.loads(pickle.dumps(rules)).extract(page) == rules.extract(page) != []
    cells = [[cell.text_content() for cell in row] for row in html.fromstring(rules._repr_html_()).iter("tr")]
    assert [row[:2] for row in cells[1:]] == [[name, rule.xpath] for name, rule in rules.layouts[0].fields.items()]


def test_crawl_is_a_function_and_still_the_package(site, tmp_path):
    site.replies = {f"/{path.relative_to(SITE).as_posix()}": Reply(path.read_bytes()) for path in SITE.rglob("*.html")}
    script = f"""
import extractor.crawl.run
from extractor import Options, crawl
assert crawl('{site.url}/index.html', 'jobs.db', Options(delay=0)).new == 16
assert extractor.crawl.run.crawl('{site.url}/index.html', 'jobs.db', Options(delay=0)).new == 0
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
