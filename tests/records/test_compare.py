import pytest

from extractor.domain.loading import load_domain
from extractor.records.compare import agree, same_value

TEXT = " ".join(f"word{number}" for number in range(60))


@pytest.mark.parametrize(
    ("name", "one", "other", "is_same", "agrees"),
    [
        ("company", "Oxbow Ltd.", "OXBOW LTD", True, True),
        ("location", "Leeds", "Leeds, UK", False, True),
        ("location", "Leeds", "York", False, False),
        ("location", "-", "York", False, False),
        ("date_posted", "2 March 2026", "2026-03-02", True, True),
        ("date_posted", "2 March 2026", "12 March 2026", False, False),
        ("salary", "£31,000 a year", "£31k per annum", True, True),
        ("salary", "£31,000", "£31,000 a year", False, True),
        ("salary", "£31,000 a year", {"min": 13000, "max": 13000, "currency": "GBP"}, False, False),
        ("employment_type", "Full-time", "FULL_TIME", True, True),
        ("description", TEXT, f"{TEXT} Apply now", True, True),
        ("description", TEXT, TEXT[:200], False, True),
        ("description", TEXT, TEXT[::-1], False, False),
    ],
)
def test_values_are_compared_by_what_they_say(name, one, other, is_same, agrees):
    field = load_domain("jobs").fields[name]
    for pair in ((one, other), (other, one)):
        assert (same_value(field, *pair), agree(field, *pair)) == (is_same, agrees)
