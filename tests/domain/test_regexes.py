from concurrent.futures import ThreadPoolExecutor

import pytest

import extractor
from extractor.errors import ModelError
from extractor.pages import limits

ENDLESS = "(a|aa)+[^a]"


@pytest.mark.parametrize(
    "setting",
    [
        f"evidence: {{slow: {{pattern: '/{ENDLESS}/', precision: 0.9}}}}",
        f"find: '<any>', evidence: {{slow: {{regex: '{ENDLESS}', precision: 0.9}}}}",
        f"find: '<any>', must_match: '{ENDLESS}'",
    ],
)
def test_a_pattern_that_never_ends_is_stopped_in_any_thread(tmp_path, monkeypatch, setting):
    model = f"version: 1\nmethod: lattice\nclasses:\n  Ship:\n    fields:\n      name: {{{setting}}}"
    (tmp_path / "model.yaml").write_text(model)
    (tmp_path / "page.txt").write_text("a" * 60)
    monkeypatch.setattr(limits, "MAX_SECONDS", 0.05)
    with ThreadPoolExecutor() as pool, pytest.raises(ModelError, match=r"has run for 0\.05 s"):
        pool.submit(extractor.extract, tmp_path / "page.txt", tmp_path).result()
