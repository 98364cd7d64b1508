import pytest

from extractor.domain.loading import load_domain
from extractor.store.duplicates import is_copy
from extractor.store.identity import hints, is_same
from extractor.store.merging import changes, joined, settled
from extractor.store.roles import Roles
from extractor.urls import authority_of, page_key, record_key

MEANING = Roles(load_domain("jobs"))
TEXT = "You will cook lunch for ninety children and keep the kitchen clean and well stocked."
COOK = {
    "title": "Cook",
    "company": "Inn Ltd",
    "location": "Leeds",
    "description": TEXT,
    "url": "https://a.example/cook",
}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://a.example/j/12", "http://WWW.A.example:80/j/12/#apply"),
        ("https://a.example/j?id=1&lang=cs", "https://a.example/j?lang=cs&utm_medium=x&id=1&ref=home"),
        ("https://a.example/j/12-cook", "https://a.example/j/12-cook;jsessionid=AB?position=3&refId=xyz"),
        ("https://příklad.example/kuchař", "https://xn--pklad-zsa96e.example/kucha%c5%99"),
    ],
)
def test_spellings_of_one_link(one, other):
    assert record_key(one) == record_key(other)


@pytest.mark.parametrize(
    "link", ["/job?ref={}", "/job-detail.php?sid={}", "/v2/job?position={}", "/#/job/{}", "/j?q=a%2{}b"]
)
def test_a_parameter_that_may_name_the_record_is_kept(link):
    assert record_key("https://a.example" + link.format(1)) != record_key("https://a.example" + link.format(2))


def test_pages_of_a_list_differ():
    assert page_key("https://a.example/c/12?page=1") != page_key("https://a.example/c/12?page=2")


def test_hosts():
    urls = ["https://a.example:8443/", "https://a.example@b.example/", "mailto:x@a.example", "http://[", "http://a:b/"]
    assert list(map(authority_of, urls)) == ["a.example:8443", "b.example", "", "", ""]


@pytest.mark.parametrize(
    ("old", "new", "is_open", "expected"),
    [
        ({}, {}, True, True),
        ({}, {}, False, False),
        ({}, {"location": "York"}, True, False),
        ({}, {"description": "You will bake bread at night and drive it round the shops."}, True, False),
        ({"date_posted": "2026-01-05"}, {"date_posted": "2026-03-05"}, True, False),
        ({"job_id": "7"}, {"job_id": "8"}, True, False),
        ({"job_id": "7"}, {"job_id": "7", "title": "Head Cook"}, False, True),
        ({"job_id": "7"}, {"job_id": "7", "title": "Driver", "description": "You will drive a van."}, True, False),
    ],
)
def test_a_record_at_a_new_url(old, new, is_open, expected):
    shares_id = old.get("job_id", 0) == new.get("job_id")
    assert is_same(COOK | old, COOK | {"url": "https://a.example/new"} | new, MEANING, is_open, shares_id) == expected


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ({"title": "COOK", "company": "Inn", "location": "Leeds, UK", "description": "Cooking."}, True),
        ({"company": ""}, True),
        ({"company": "", "description": "You will grill fish in our hotel by the sea."}, False),
        ({"company": "Inn Foods Ltd"}, False),
        ({"location": "York"}, False),
        ({"title": "Head Cook"}, False),
        ({"title": "Cook (m/f/d)"}, True),
        ({"title": "Cook - Leeds"}, True),
        ({"title": "Cook (all genders) | Leeds, UK", "location": "Leeds, UK"}, True),
        ({"title": "Cook - York"}, False),
        ({"title": "Cook (Nights)"}, False),
        ({"company": "Inn Bank"}, False),
        ({"company": "INN GmbH"}, True),
    ],
)
def test_the_same_record_on_another_site(other, expected):
    assert is_copy(COOK, COOK | other, MEANING) == expected


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("Portland, OR", "Portland, ME", False),
        ("Portland, OR", "Portland, Oregon", True),
        ("Cambridge, UK", "Cambridge, MA", False),
        ("Frankfurt (Oder)", "Frankfurt (Main)", False),
    ],
)
def test_two_towns_of_one_name(one, other, expected):
    assert is_copy(COOK | {"location": one}, COOK | {"location": other}, MEANING) == expected


def test_copies_share_a_hint_by_which_the_store_finds_them():
    for title in ("Cook (m/f/d)", "Cook - Leeds", "Cook H/F", "Leeds - Cook", "Cook all genders"):
        other = {"title": title, "company": "Inn", "location": "Leeds, UK", "url": "https://b.example/7"}
        assert hints(COOK, MEANING) & hints(other, MEANING), title


def dated(day, wording, field="date_posted"):
    return {field: day, "_text": {field: wording}}


def test_a_page_wins_over_its_row_except_where_the_row_is_more_exact():
    row = {"title": "Cook…", "url": "https://a.example/1", "location": "Leeds", **dated("2026-03-01", "1 March 2026")}
    page = {"title": "Cook (days)", "url": "https://a.example/apply", **dated("2026-02-26", "1 week ago")}
    assert joined(row, page, MEANING) == row | {"title": "Cook (days)"}


def test_only_a_relative_date_is_held():
    known = dated("2026-03-01", "3 days ago")
    assert settled(dated("2026-03-09", "1 month ago"), known, MEANING) == known
    assert settled({}, known, MEANING) == known
    extended = dated("2026-04-20", "20 April", "valid_through")
    assert settled(extended, dated("2026-04-05", "5 April", "valid_through"), MEANING) == extended


def test_a_change_is_of_a_value_or_of_a_wording_that_has_none():
    assert changes(dated("2026-03-01", "1 March"), dated("2026-03-01", "March 1"), MEANING) == {}
    assert changes({"_text": {"salary": "negotiable"}}, {}, MEANING) == {"salary": {"old": "negotiable", "new": None}}
