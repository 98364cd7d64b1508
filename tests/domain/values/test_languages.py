import random
import re
from datetime import date, timedelta
from pathlib import Path

import pytest
from babel.dates import format_date, format_timedelta
from babel.numbers import format_currency, get_territory_currencies

from extractor.domain.languages import languages
from extractor.domain.loading import load_domain
from extractor.domain.values.context import Context
from tests.domain.values.helper import NOW, found, rows, unmarked
from tests.domain.values.test_money import salary

WORDINGS = rows(Path(__file__).with_name("wordings.txt").read_text("utf-8").partition("\n")[2])
LOCALES = re.findall(
    r"\w+",
    "en_US en_GB de_DE de_AT de_CH fr_FR fr_CA es_ES es_MX ca_ES pt_BR pt_PT it_IT nl_NL cs_CZ sk_SK pl_PL ru_RU "
    "uk_UA zh_CN zh_TW ja_JP ko_KR vi_VN id_ID ms_MY th_TH ar_EG ar_SA he_IL fa_IR tr_TR el_GR hu_HU ro_RO bg_BG "
    "hr_HR sr_RS sl_SI sv_SE da_DK nb_NO fi_FI is_IS et_EE lv_LV lt_LT ",
)


def type_of(field, language):
    return load_domain("jobs").in_languages([language]).fields[field].value_type


@pytest.mark.parametrize(("language", "field", "marked", "wanted"), WORDINGS)
def test_a_wording_is_found_exactly_and_typed(language, field, marked, wanted):
    text, wording = unmarked(marked)
    kind, value = type_of(field, language), None if wanted == "-" else wanted
    context = Context(language, fetched_at=NOW)
    assert kind.parse(text, context) == (value and salary(value) if field == "salary" else value)
    assert wording in found(kind, text) if value else found(kind, text) == []


def test_the_locales_cover_the_languages():
    assert {load_domain("jobs").in_languages([name]).lexicon.languages[0] for name in LOCALES} == set(languages())


@pytest.mark.parametrize("locale", LOCALES)
def test_days_and_sums_survive_the_formats_of_cldr(locale):
    chance, (language, country) = random.Random(locale), locale.split("_")
    context = Context(language, country, fetched_at=NOW)
    posted, pay = type_of("date_posted", locale), type_of("salary", locale)
    currency = get_territory_currencies(country, NOW.date())[0]
    for _ in range(12):
        day = date(2016, 1, 1) + timedelta(days=chance.randrange(3600))
        for width in ("short", "medium", "long", "full"):
            text = format_date(day, width, locale)
            assert posted.parse(text, context) == day.isoformat(), text
        days = chance.randrange(1, 7)
        text = format_timedelta(
            timedelta(days=-days), threshold=9, granularity="day", add_direction=True, locale=locale
        )
        assert posted.parse(text, context) == (NOW.date() - timedelta(days=days)).isoformat(), text
        low = chance.randrange(1000, 900_000)
        ends = (low, low + chance.randrange(1, low))
        text = " - ".join(format_currency(end, currency, locale=locale, numbering_system="default") for end in ends)
        assert pay.parse(text, context) == salary(f"{ends[0]} {ends[1]} {currency} -"), text


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("ja", "アルバイト（正社員登用あり）", "PART_TIME"),
        ("ja", "エキスパート", None),
        ("ko", "파트타임", "PART_TIME"),
        ("ko", "계약직 (정규직전환 가능)", "TEMPORARY"),
        ("de", "Vollzeitstelle", "FULL_TIME"),
        ("tr", "YARI ZAMANLI", "PART_TIME"),
        ("el", "ΠΛΗΡΗΣ ΑΠΑΣΧΟΛΗΣΗ", "FULL_TIME"),
        ("ro", "norma intreaga", "FULL_TIME"),
        ("fa", "تمام\u200cوقت", "FULL_TIME"),
        ("nl", "Stage", "INTERN"),
        ("en", "Stage", None),
    ],
)
def test_a_kind_of_employment_is_read_as_its_language_writes_it(language, text, wanted):
    assert type_of("employment_type", language).parse(text, Context()) == wanted
