import pickle
import random
import subprocess
import sys

import pytest
from lxml import html as lxml_html

import extractor
from extractor.domain.loading import load_domain
from extractor.errors import ModelError
from extractor.pages.about import About
from extractor.pages.page import Page, as_page
from extractor.pages.tree import parse_markup
from extractor.records.markup import Body, clean_html
from extractor.records.typed import RecordMaker
from extractor.resources import EXAMPLES


def maker(language="en", content="", url=None, locales=(), domain="jobs"):
    record_class = load_domain(domain).in_languages([language]).main
    return RecordMaker(Page(content.encode(), url=url), lambda: About([], [], list(locales)), record_class)


def made(key, language="en", **wordings):
    return maker(language).make(wordings, True).get(key)


def cases(table):
    rows = [line.strip().split(" => ") for line in table.strip().splitlines()]
    return [(*(text.split(": ", 1) if text[2:4] == ": " else ("en", text)), value) for text, value in rows]


@pytest.mark.parametrize(
    ("language", "title", "level"),
    cases("""
        Sr. Data Engineer => senior
        Senior Staff Engineer => lead
        Junior/Senior Developer => -
        Mid-Senior Developer => -
        (Senior) Consultant => -
        Marketing Intern => intern
        Internal Auditor => -
        Graduate Civil Engineer => entry
        Lead Generation Specialist => -
        Caregiver, Senior Living => -
        Middle School Teacher => -
        Account Executive => -
        Staff Nurse => -
        Executive Assistant to the CEO => -
        Senior Vice President, Sales => executive
        Head of Finance => lead
        de: Werkstudentin Vertrieb => intern
        fr: Stagiaire comptable H/F => intern
        pt: Desenvolvedor Pleno => mid
        pl: Młodszy księgowy => entry
        zh: 高级Java开发工程师 => senior
        zh: 总经理助理 => -
    """),
)
def test_seniority_from_the_title(language, title, level):
    assert (made("seniority", language, title=title) or "-") == level


def test_a_labelled_level_serves_where_the_title_has_none():
    assert made("seniority", title="Buyer", experience="Entry level") == "entry"
    assert made("seniority", title="Buyer", experience="Mid-Senior level") is None
    assert made("seniority", title="Buyer", experience="Junior, Senior") is None


def span(years):
    return f"{years['min']}-{years['max'] or ''}" if years else "-"


@pytest.mark.parametrize(
    ("language", "text", "years"),
    cases("""
        Two years of experience in a kitchen => 2-
        At least three full years experience with ovens. => 3-
        3-5 years of relevant experience => 3-5
        Seven to ten years of experience => 7-10
        Minimum of five (5) years of nursing experience => 5-
        5+ years of experience in sales, with 2 years as a manager => 5-
        Up to 2 years of experience => 0-2
        4+ years building web services => 4-
        2+ years with SQL|6+ years of experience overall => 6-
        No experience necessary => 0-
        We have 15 years of experience in logistics. => -
        We are looking for a cook with 4 years of experience. => 4-
        You are at least 18 years old and have retail experience. => -
        Experience gained in the last 3 years => -
        A 2 year contract, in which to gain experience => -
        3 years of experience preferred => -
        3 years of experience, preferably in a bank => 3-
        Requirements|1 year of experience|Nice to have|5 years of experience with Go => 1-
        de: Mindestens 3 Jahre Berufserfahrung im Vertrieb => 3-
        de: Wir sind ein Betrieb mit 20 Jahren Erfahrung => -
        fr: Vous justifiez d'une expérience de 2 à 5 ans => 2-5
        es: Experiencia mínima de dos años en el puesto => 2-
        cs: Praxe min. 2 roky v oboru => 2-
        pl: Minimum 3-letnie doświadczenie w sprzedaży => 3-
        ru: Опыт работы от 3-х лет => 3-
        nl: Je hebt minimaal 5 jaar werkervaring => 5-
        sv: Du har minst tre års erfarenhet => 3-
        zh: 3年以上相关工作经验 => 3-
        ja: 実務経験3年以上 => 3-
        ko: 관련 경력 5년 이상 => 5-
        ar: خبرة لا تقل عن سنتين => 2-
    """),
)
def test_years_from_the_description(language, text, years):
    assert span(made("experience_years", language, description=text.replace("|", "\n"))) == years


def test_years_from_a_labelled_value_and_from_declared_data():
    assert made("experience_years", experience="3 - 8 Years") == {"min": 3, "max": 8}
    assert made("experience_years", experience="6 months") == {"min": 0.5, "max": None}
    declared = maker(content='{"monthsOfExperience": 36}')
    assert span(declared.make({"title": "Cook"}, True)["experience_years"]) == "3-"
    assert "experience_years" not in declared.make({"title": "Cook"}, False)


@pytest.mark.parametrize(
    ("language", "text", "level"),
    cases("""
        Bachelor's or Master's degree in physics => bachelor
        Master’s degree in Finance; Ph.D preferred => master
        Bachelor's degree required, Master's preferred => bachelor
        A PhD degree in chemistry => doctorate
        Master's degree in law or a related field is a plus => -
        Degree in nursing, preferably from a local school => bachelor
        High school diploma or GED => secondary
        A university degree is not required. => -
        Certified Scrum Master, with MS Office skills => -
        You will supervise PhD students => -
        A PhD in optics or a related field => doctorate
        Our founders each hold a PhD => -
        Preferred qualifications|Master's degree => -
        de: Abgeschlossenes Studium der Informatik oder eine vergleichbare Ausbildung => vocational
        de: Abgeschlossenes Masterstudium => master
        fr: De formation Bac +5, vous maîtrisez Excel => master
        es: Grado en Enfermería => bachelor
        cs: SŠ vzdělání s maturitou => secondary
        ru: Высшее техническое образование => bachelor
        zh: 本科及以上学历，硕士优先 => bachelor
    """),
)
def test_the_least_education_from_the_description(language, text, level):
    assert (made("education_level", language, description=text.replace("|", "\n")) or "-") == level


def test_annual_pay_needs_a_period():
    assert made("salary_annual", salary="£12.50 - £15 per hour") == {"min": 26000, "max": 31200, "currency": "GBP"}
    assert made("salary_annual", salary="from €3,000 a month") == {"min": 36000, "max": None, "currency": "EUR"}
    assert made("salary_annual", salary="£30,000") is None


def countries(record):
    return [place["country"] for place in record.get("places", ())]


def test_what_settles_an_ambiguous_place():
    row = {"title": "Cook", "location": "Birmingham"}
    assert countries(maker(locales=["en-US"]).make(row)) == []
    assert countries(maker(url="https://jobs.example.co.uk/1").make(row)) == ["GB"]
    declared = maker(content='"addressRegion": "AL", "addressCountry": {"name": "US"}', url="https://a.example.co.uk")
    assert countries(declared.make(row, True)) == ["US"]
    assert countries(maker().make_all([row, row | {"location": "Leeds"}])[0]) == ["GB"]


def cleaned(markup):
    (element,) = parse_markup(f"<div id=a>{markup}</div>").select("#a")
    return clean_html(Body.of("", [element]), lambda: "https://board.example/jobs/1")


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<h2 class=x> Tasks </h2>\n<ul> <li>Cook <b>well</b></li> </ul>",
         "<h2>Tasks</h2><ul><li>Cook <strong>well</strong></li></ul>"),
        ("<div><div>One</div><div>Two<br>lines</div></div><p>&nbsp;</p>", "<p>One</p><p>Two<br>lines</p>"),
        ("<i>a</i> <b>b</b><b> </b>c", "<p><em>a</em> <strong>b</strong> c</p>"),
        ('<a href="../team?a=1&b=2" onclick="x()">Us</a>',
         '<p><a href="https://board.example/team?a=1&amp;b=2">Us</a></p>'),
        ('<a href="javascript:x()">Us</a><img src=x onerror=x()><script>x()</script>', "<p><a>Us</a></p>"),
        ("<p style='background:url(x)'>1 &lt; 2</p><iframe src=x></iframe><style>p{}</style>", "<p>1 &lt; 2</p>"),
        ("<p>Run</p><pre>a\n  b</pre>", "<p>Run</p><pre>a\n  b</pre>"),
    ],
)  # fmt: skip
def test_html_keeps_structure_and_nothing_that_runs(markup, expected):
    assert cleaned(markup) == expected


def test_any_mixture_of_markup_gives_only_allowed_tags_and_keeps_words_apart():
    draw = random.Random(3)
    pieces = [
        "<p>",
        "</p>",
        "<div>",
        "</div>",
        "<ul>",
        "<li>",
        "</ul>",
        "<b>",
        "</b>",
        "<br>",
        "<pre>",
        "</pre>",
        "<table>",
        "<td>",
        "<section>",
        "<form>",
        "<svg/>",
    ]
    pieces += ["<a href=/x onclick=y>", "</a>", "<img src=x>", "<script>no</script>", " word ", " &lt;i&gt; "] * 2
    allowed = {"html", "body", "div", "p", "ul", "li", "strong", "br", "pre", "table", "tbody", "tr", "td", "a"}
    for _ in range(400):
        markup = "".join(draw.choices(pieces, k=12))
        root = lxml_html.document_fromstring(f"<div>{cleaned(markup) or ''}</div>")
        assert {element.tag for element in root.iter()} <= allowed, markup
        assert all(link.startswith("https://") for link in root.xpath("//@*")), markup
        assert "wordword" not in (cleaned(markup) or "") and "no" not in root.text_content(), markup


def test_plain_text_gets_paragraphs_and_lists():
    assert made("description_html", description="You <3:\n• cook\n- clean") == (
        "<p>You &lt;3:</p><ul><li>cook</li><li>clean</li></ul>"
    )


def test_rules_give_what_the_matcher_does_and_only_what_is_asked_for():
    pages = sorted((EXAMPLES / "larkfield" / "jobs").iterdir())
    rules = extractor.learn(pages[:3])
    (by_rules,), (by_matcher,) = rules.extract(pages[3]), extractor.extract(pages[3])
    assert "<li>" in by_rules["description_html"] and by_rules["places"]
    assert all(by_rules.get(key) == by_matcher.get(key) for key in rules.domain.main.derived)
    assert type(by_rules["description"]) is str and pickle.loads(pickle.dumps(by_rules)) == by_rules
    (record,) = rules.read(as_page(pages[3]), ["places", "description_html"]).records
    assert record == {key: by_rules[key] for key in ("_source", "_class", "places", "description_html")}


def test_the_gazetteer_is_loaded_only_for_places():
    script = f"""
import sys, pathlib
from extractor.cli import main
main(["extract", {str(min((EXAMPLES / "larkfield" / "jobs").iterdir()))!r}, "--fields", "title,location"])
assert not [name for name in sys.modules if "gazetteer" in name or "requirements" in name]"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


MODEL = """version: 1
classes:
  Course:
    fields: {name: , venue: , seniority: }
    derived:
      places: {type: places, from: venue}
      grade: {type: level, from: name, words: grades, levels: [low, high]}
"""


def test_another_domain_declares_its_own(tmp_path):
    (tmp_path / "grades.txt").write_text("[low]\nbeginners\n[high]\nadvanced\n")
    (tmp_path / "model.yaml").write_text(MODEL)
    record = maker(domain=tmp_path).make({"name": "Advanced Welding", "venue": "Lyon"})
    assert (record["grade"], countries(record)) == ("high", ["FR"])


@pytest.mark.parametrize(
    ("old", "new"), [("from: venue", "from: town"), ("low, high", "low, top"), (" words: grades,", "")]
)
def test_a_mistaken_derived_key_is_named_by_its_line(tmp_path, old, new):
    (tmp_path / "grades.txt").write_text("[low]\nbeginners\n[high]\nadvanced\n")
    (tmp_path / "model.yaml").write_text(MODEL.replace(old, new))
    with pytest.raises(ModelError, match=r"line [67]:"):
        load_domain(tmp_path)


def test_a_field_of_the_same_name_replaces_a_derived_key():
    assert "seniority" not in load_domain().with_fields({"seniority": "text"}).main.derived
