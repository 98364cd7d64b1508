"""A correction is a place in a page, and changes its own field alone."""

import json
import sys
from subprocess import run

import pytest

from extractor import Rules, learn
from extractor.cli import main
from extractor.domain.loading import load_domain
from extractor.errors import LearningError
from extractor.pages.page import as_page
from extractor.resources import EXAMPLES
from extractor.rules.learn.selection import Selection
from extractor.workbench.bench import Bench
from extractor.workbench.targets import RuleFileTarget
from tests.crawl.server import Reply, Server
from tests.workbench.clicking import column, expect, select, use

SITE = EXAMPLES / "larkfield"
ROWS = [
    ("Kitchen", "Pastry Chef", "Leeds LS1", "Thu", "2 April 2026", "30 April 2026"),
    ("Kitchen", "Line Cook", "Austin, TX 78701", "Fri", "3 April 2026", "5 May 2026"),
    ("Kitchen", "Kitchen Porter", "Dallas, TX 75201 (Uptown)", "Mon", "", "6 May 2026"),
    ("Office", "Payroll Clerk", "Waco, TX", "Tue", "7 April 2026", "7 May 2026"),
    ("Office", "Sales Manager", "Plano, TX 75023", "Wed", "8 April 2026", ""),
]


def listing():
    groups = {}
    for number, (group, title, place, day, posted, closes) in enumerate(ROWS):
        groups[group] = groups.get(group, "") + (
            f'<div class="opening"><a href="/jobs/{100 + number}">{title}</a> <span class="where">{place}</span>'
            f'<p class="meta"><span class="from">{posted}</span> <span class="until">{closes}</span></p>'
            f'<p class="shift">First shift: {day}, mornings</p><a href="/sheets/{number}.pdf">Sheet</a></div>'
        )
    body = "".join(f"<section><h3>{group}</h3>{rows}</section>" for group, rows in groups.items())
    return f'<html lang="en"><title>Jobs at Wren Foods</title><body><h1>Current openings</h1>{body}</body></html>'


def bench_of(tmp_path, *pages, rules=None):
    return Bench(load_domain("jobs"), RuleFileTarget(tmp_path / "site.yaml"), rules, [as_page(each) for each in pages])


def correct(bench, name, text, sample=1):
    bench.correct(name, Selection.of_text(bench.sample(sample).root, text))


def values(bench, name, sample=1):
    return [(each | each.get("_text", {})).get(name) for each in bench.state.readings[sample].records]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thu", ["Thu", "Fri", "Mon", "Tue", "Wed"]),
        ("78701", [None, "78701", "75201", None, "75023"]),
        ("Office", ["Kitchen"] * 3 + ["Office"] * 2),
        ("2 April 2026", [row[4] or None for row in ROWS]),
        ("30 April 2026", [row[5] or None for row in ROWS]),
    ],
)
def test_a_selection_gives_its_like_on_the_other_rows(tmp_path, text, expected):
    correct(bench := bench_of(tmp_path, listing()), "extra", text)
    assert values(bench, "extra") == expected


def test_a_correction_that_changes_nothing_is_not_made(tmp_path):
    bench = bench_of(tmp_path, listing())
    with pytest.raises(LearningError, match="already"):
        correct(bench, "title", "Line Cook")
    assert len(bench.done) == 1 and not any(each.example for each in bench.state.rules.layouts[0].fields.values())


def test_corrections_of_other_layouts_and_of_removed_samples_stay(tmp_path, samples):
    bench = bench_of(tmp_path, SITE / "index.html", *samples[:2])
    title = values(bench, "title")[0]
    correct(bench, "extra", title)
    correct(bench, "extra", "Ann Weir", sample=2)
    bench.remove(2)
    assert values(bench, "extra")[0] == title and values(bench, "extra", 3) == ["Bob Stone"]


def test_undo_and_redo_go_one_step_at_a_time(tmp_path, samples):
    bench = bench_of(tmp_path, *samples[:2])
    correct(bench, "company", "Ann Weir")
    correct(bench, "company", "Hybrid")
    seen = []
    for step in (bench.undo, bench.undo, bench.undo, bench.redo, bench.redo):
        step()
        seen.append(values(bench, "company")[0])
    assert seen == ["Ann Weir", seen[1], seen[1], "Ann Weir", "Hybrid"] and seen[1] not in ("Ann Weir", "Hybrid")
    bench.forget(0, "company")
    assert values(bench, "company") == [seen[1]]


def test_added_samples_add_to_given_rules_and_take_nothing_away(tmp_path, samples):
    given = learn(samples[:1], examples={"contact": "Ann Weir"})
    bench = bench_of(tmp_path, rules=given)
    for path in (SITE / "index.html", *sorted((SITE / "jobs").iterdir())[:8]):
        bench.upload(as_page(path))
    bench.add()
    detail, rows = bench.state.rules.layouts
    assert detail.fields.items() >= given.layouts[0].fields.items() and rows.kind == "listing"
    assert all(each.records for each in bench.state.readings.values())


def test_a_page_in_unknown_words_is_built_up_from_its_title(tmp_path):
    page = "<body><div class=a>Qorvel {}</div><div class=b>{} zimra-ko</div><div class=c>ullu {}</div></body>"
    bench = bench_of(tmp_path, page.format("ta", "nu", "vek"), page.format("shi", "ba", "dor"))
    with pytest.raises(LearningError, match="Start with its Title"):
        correct(bench, "employment_type", "ullu vek")
    for name, text in {"title": "Qorvel ta", "employment_type": "ullu vek", "date_posted": "nu zimra-ko"}.items():
        correct(bench, name, text)
    [record] = Rules.loads(bench.state.rules.dumps()).extract(page.format("mu", "ka", "fen"))
    assert record["title"] == "Qorvel mu"
    assert record["_text"] == {"employment_type": "ullu fen", "date_posted": "ka zimra-ko"}


def test_a_correction_changes_one_rule_which_save_shows_and_a_restart_lists(tab, serve, samples, tmp_path):
    path = tmp_path / "site.yaml"
    assert main(["learn", str(SITE), "-o", str(path)]) == 0
    before = path.read_text(encoding="utf-8").splitlines()
    tab.goto(serve(samples[0], "--rules", path))
    select(tab.locator(".copy").get_by_text("Ann Weir"), "Weir")
    use(tab, added="surname")
    expect(tab.locator(".pending summary")).to_have_text("Save will add Surname on detail pages")
    tab.get_by_role("button", name="Save as site.yaml").click()
    expect(tab.get_by_text("Saved as site.yaml")).to_be_visible()
    assert set(before) < set(path.read_text(encoding="utf-8").splitlines())
    assert Rules.load(path).extract(samples[1])[0]["surname"] == "Stone"
    serve.stop()
    tab.goto(serve(samples[0], "--rules", path))
    expect(tab.locator(".corrections li")).to_contain_text(["Weir"])


def test_a_body_can_be_widened_and_narrowed_in_the_pages_own_styles(tab, serve, samples, tmp_path):
    style = f"<style>{(SITE / 'style.css').read_text(encoding='utf-8')}</style>"
    text = samples[0].read_text(encoding="utf-8").replace('<link rel="stylesheet" href="../style.css">', style)
    samples[0].write_text(text, encoding="utf-8")
    tab.goto(serve(samples[0], "-o", "site.yaml"))
    item = tab.frame_locator(".own").locator("article li").first
    item.click()
    for button in ("Take more", "Take more", "Take less"):
        tab.get_by_role("button", name=button).click()
    use(tab, "description")
    expect(tab.locator(".corrections li")).to_have_count(1)
    wanted = item.locator("..").inner_text().split()
    serve.stop()  # which keeps what was not saved
    assert Rules.load(tmp_path / "unsaved-rules.yaml").extract(samples[0])[0]["description"].split() == wanted


def test_a_new_field_can_take_a_links_address(tab, serve, tmp_path):
    (tmp_path / "list.html").write_text(listing())
    tab.goto(serve("list.html", "--base-url", "https://wren.example/"))
    tab.locator(".copy").get_by_text("Sheet").nth(1).click()
    use(tab, added="sheet", option="New field for the link…")
    column(tab, "sheet").to_have_text([f"https://wren.example/sheets/{number}.pdf" for number in range(5)])


def test_a_stored_site_opens_with_its_pages_and_its_next_run_uses_the_saved_rules(tab, serve, tmp_path):
    site = Server()
    site.replies = {f"/{path.relative_to(SITE).as_posix()}": Reply(path.read_bytes()) for path in SITE.rglob("*.html")}
    crawl = [sys.executable, "-m", "extractor", "crawl", f"{site.url}/index.html", "--store", "jobs.db", "--delay", "0"]
    run(crawl, cwd=tmp_path, check=True)
    tab.goto(serve("--store", "jobs.db").replace("/report/", "/health"))
    tab.get_by_role("button", name="in the workbench").click()
    tab.locator(".tab a").last.click()
    tab.locator(".copy .t-h1").click()
    use(tab, added="heading")
    tab.get_by_role("button", name="Save in jobs.db").click()
    expect(tab.get_by_text("Saved in jobs.db")).to_be_visible()
    run(crawl, cwd=tmp_path, check=True)
    site.close()
    out = tmp_path / "all.jsonl"
    assert main(["search", "--store", str(tmp_path / "jobs.db"), "-o", str(out)]) == 0
    records = list(map(json.loads, out.read_bytes().splitlines()))
    assert len(records) == 16 and all(each["heading"] == each["title"] for each in records)
