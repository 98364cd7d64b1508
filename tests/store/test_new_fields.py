from datetime import UTC, datetime

from extractor.store.sites import Site
from extractor.store.store import Store
from tests.store.filling import fill

SITE = "https://jobs.example/"
RULES = """version: 2
domain: jobs
layouts:
- kind: detail
  record: //body
  fields: {title: {xpath: .//h1}, company: {xpath: .//h2}}
"""


def test_a_value_of_a_field_that_the_rules_lacked_is_no_change(tmp_path):
    cook = {"title": "Cook", "url": f"{SITE}1"}
    fill(path := tmp_path / "jobs.db", SITE, [cook], datetime(2026, 3, 1, tzinfo=UTC))
    with Store.open(path, write=True) as store:
        site = Site.enter(store.db, SITE)
        site.add_rules(RULES, "learned", "2026-03-01T00:00:00Z")
        site.add_rules(RULES.replace("company", "department"), "learned", "2026-03-02T00:00:00Z")
    fill(path, SITE, [cook | {"company": "Mill", "department": "Kitchen"}], datetime(2026, 3, 2, tzinfo=UTC))
    with Store.open(path) as store:
        assert store.record(1)["department"] == "Kitchen"
        assert store.history(1)[-1]["changes"] == {"company": {"old": None, "new": "Mill"}}
