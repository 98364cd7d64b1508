import pytest

from extractor.domain.loading import load_domain
from extractor.records.typed import plain_value


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("en", "Leeds (2 days remote)", "hybrid"),
        ("en", "3 days on-site", "hybrid"),
        ("de", "Homeoffice bis zu 40%", "hybrid"),
        ("fr", "Télétravail 2 jours par semaine", "hybrid"),
        ("ja", "週2日リモート", "hybrid"),
        ("en", "100% remote", "remote"),
        ("en", "5 days in office", "onsite"),
        ("en", "Remote 2 days ago", "remote"),
        ("en", "Remote (25% travel)", "remote"),
        ("en", "Remote 4 day week", "remote"),
    ],
)
def test_a_share_of_remote_work_is_hybrid(language, text, wanted):
    assert plain_value(load_domain("jobs").in_languages([language]).fields["workplace"], text) == wanted
