from extractor.store.runs import Outcome
from extractor.store.sites import Site
from extractor.store.store import Store


def test_a_site_has_drifted_since_the_first_run_that_said_so_and_until_its_rules_change(tmp_path):
    with Store.open(tmp_path / "jobs.db", create=True) as store:
        site = Site.enter(store.db, "https://board.example/")
        site.add_rules("rules", "learned", "2026-03-01T06:00:00Z")
        for day, state in enumerate(["drift", "ok", "drift", "failed", "drift"], 1):
            site.end_run(site.start_run(f"2026-03-0{day}T06:00:00Z"), Outcome(state=state), f"2026-03-0{day}T06:01:00Z")
        assert [(each.rules, each.rules_at) for each in store.sites()] == [("drifted", "2026-03-03T06:00:00Z")]
        site.add_rules("better rules", "corrected", "2026-03-06T09:00:00Z")
        assert [(each.rules, each.rules_at) for each in store.sites()] == [("corrected", "2026-03-06T09:00:00Z")]
